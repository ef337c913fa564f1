package sprites

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/editor/paint"
)

// maxScale is the largest factor by which an imported sheet may have been enlarged.
const maxScale = 16

// encodeSheet returns an indexed PNG, in which colour 0 is transparent.
func encodeSheet(sheet carts.Grid, size image.Point, colors []console.Color) ([]byte, error) {
	palette := make(color.Palette, len(colors))
	for i, c := range colors {
		r, g, b := c.RGB()
		palette[i] = color.NRGBA{r, g, b, uint8(min(i, 1) * 0xff)}
	}
	picture := image.NewPaletted(image.Rectangle{Max: size}, palette)
	for p := range paint.Points(picture.Rect) {
		picture.SetColorIndex(p.X, p.Y, byte(int(sheet.At(p.X, p.Y))%len(palette)))
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// decodeSheet converts a PNG to palette indices, scaled down to fit the sheet. Only transparent pixels
// become colour 0. If there are none, background lists the pixels with colour 0's RGB value.
func decodeSheet(data []byte, sheet image.Point, palette []console.Color) (grid carts.Grid, background []image.Point, err error) {
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return carts.Grid{}, nil, fmt.Errorf("cannot read it as a PNG (%w)", err)
	}
	size := image.Pt(header.Width, header.Height)
	if size.X > maxScale*sheet.X || size.Y > maxScale*sheet.Y {
		return carts.Grid{}, nil, fmt.Errorf("%dx%d is too large: the sheet is %dx%d", size.X, size.Y, sheet.X, sheet.Y)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return carts.Grid{}, nil, fmt.Errorf("the PNG is damaged (%w)", err)
	}
	scale := detectScale(picture, sheet)
	if scale == 0 {
		return carts.Grid{}, nil, fmt.Errorf("%dx%d is larger than the %dx%d sheet, and not by whole pixels", size.X, size.Y, sheet.X, sheet.Y)
	}
	grid = carts.NewGrid(size.X/scale, size.Y/scale)
	for p := range paint.Points(grid.Bounds()) {
		grid.Set(p.X, p.Y, paletteIndex(picture, p.Mul(scale), palette))
		if rgb, _ := colorAt(picture, p.Mul(scale)); rgb == palette[0] {
			background = append(background, p)
		}
	}
	if slices.Contains(grid.Cells, 0) {
		background = nil
	}
	return grid, background, nil
}

// detectScale returns the least factor that shrinks a picture to fit the sheet without loss, or 0.
func detectScale(picture image.Image, sheet image.Point) int {
	size := picture.Bounds().Size()
	for scale := 1; scale <= maxScale; scale++ {
		if small := size.Div(scale); small.Mul(scale) == size && small.X <= sheet.X && small.Y <= sheet.Y && isScaledBy(picture, scale) {
			return scale
		}
	}
	return 0
}

// isScaledBy reports whether a picture is made of squares of one colour, scale pixels to a side.
func isScaledBy(picture image.Image, scale int) bool {
	for p := range paint.Points(picture.Bounds()) {
		if color.RGBAModel.Convert(picture.At(p.X, p.Y)) != color.RGBAModel.Convert(picture.At(p.X-p.X%scale, p.Y-p.Y%scale)) {
			return false
		}
	}
	return true
}

func colorAt(picture image.Image, p image.Point) (rgb console.Color, opaque bool) {
	c := color.NRGBAModel.Convert(picture.At(p.X, p.Y)).(color.NRGBA)
	return console.Color(c.R)<<16 | console.Color(c.G)<<8 | console.Color(c.B), c.A >= 0x80
}

func paletteIndex(picture image.Image, p image.Point, palette []console.Color) byte {
	rgb, opaque := colorAt(picture, p)
	if !opaque {
		return 0
	}
	// A palette may hold a colour twice, and then only the index tells which was meant.
	if indexed, ok := picture.(*image.Paletted); ok {
		if i := indexed.ColorIndexAt(p.X, p.Y); i > 0 && int(i) < len(palette) && palette[i] == rgb {
			return i
		}
	}
	return 1 + nearest(palette[1:], rgb)
}

func nearest(palette []console.Color, c console.Color) byte {
	distance := func(other console.Color) (sum int) {
		for shift := 0; shift < 24; shift += 8 {
			d := int(c>>shift&0xff) - int(other>>shift&0xff)
			sum += d * d
		}
		return sum
	}
	best := slices.MinFunc(palette, func(a, b console.Color) int { return distance(a) - distance(b) })
	return byte(slices.Index(palette, best))
}
