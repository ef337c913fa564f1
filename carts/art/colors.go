package art

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"tty8/carts"
)

// A pixel is one pixel of a picture, on its way to the sheet.
type pixel struct {
	from, to image.Point
	rgb      carts.Color
	opaque   bool
	index    int // in an indexed picture's palette; otherwise 0
}

func pixelAt(picture image.Image, from, to image.Point) pixel {
	p := pixel{from: from, to: to}
	p.rgb, p.opaque = split(picture.At(from.X, from.Y))
	if indexed, ok := picture.(*image.Paletted); ok {
		p.index = int(indexed.ColorIndexAt(from.X, from.Y))
	}
	return p
}

func split(c color.Color) (rgb carts.Color, opaque bool) {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return carts.Color(n.R)<<16 | carts.Color(n.G)<<8 | carts.Color(n.B), n.A >= 0x80
}

// paint gives each pixel a colour of the palette. Colour 0 is kept for transparent pixels, so that
// a black outline stays an outline, unless the picture has none.
func (im *importer) paint(picture image.Image, pixels []pixel) (err error) {
	const similar = 3 * 16 * 16 // the distance within which a colour looks like another
	isSolid := !slices.ContainsFunc(pixels, func(p pixel) bool { return !p.opaque })
	palette := im.Target.Palette
	if im.Options.Palette {
		if palette, err = adoptPalette(palette, picture, pixels, isSolid); err != nil {
			return err
		}
		im.result.Palette = palette
	}
	im.result.Cells = newCells(carts.Sheet, 1, im.Sheet)
	matches := map[carts.Color]int{}
	var inexact []pixel // the first of each colour
	for _, p := range pixels {
		spot := carts.Spot{Surface: carts.Sheet, Point: p.to}
		if !p.opaque {
			im.result.Cells.set(spot, 0)
			continue
		}
		// A palette may hold a colour twice, and then only the index tells which was meant.
		if p.index > 0 && p.index < len(palette) && palette[p.index] == p.rgb {
			im.result.Cells.set(spot, byte(p.index))
			continue
		}
		n, seen := matches[p.rgb]
		if !seen {
			n = 1 + Nearest(palette[1:], p.rgb)
			matches[p.rgb] = n
		}
		if d := distance(p.rgb, palette[0]); isSolid && d <= similar && d <= distance(p.rgb, palette[n]) {
			im.result.Background = append(im.result.Background, spot)
			if !im.Opaque {
				n = 0
			}
		}
		if !seen && palette[n] != p.rgb {
			inexact = append(inexact, p)
		}
		im.result.Cells.set(spot, byte(n))
	}
	if len(inexact) > 0 {
		p := inexact[0]
		im.note("Colours that took the nearest in the palette: %d, such as #%06x at %d,%d.", len(inexact), p.rgb, p.from.X, p.from.Y)
	}
	return nil
}

// adoptPalette returns a palette that has every colour of some pixels, and is otherwise the current one.
func adoptPalette(current []carts.Color, picture image.Image, pixels []pixel, isSolid bool) ([]carts.Color, error) {
	palette := slices.Clone(current)
	renumbered := func(p pixel) bool { return p.index >= len(palette) || p.opaque && p.index == 0 && !isSolid }
	if indexed, ok := picture.(*image.Paletted); ok && !slices.ContainsFunc(pixels, renumbered) {
		for i, c := range indexed.Palette[:min(len(indexed.Palette), len(palette))] {
			palette[i], _ = split(c)
		}
		return palette, nil
	}

	first := 1
	if isSolid {
		first = 0
	}
	var colors []carts.Color
	for _, p := range pixels {
		if p.opaque && !slices.Contains(colors, p.rgb) {
			if len(colors) == len(palette)-first {
				return nil, fmt.Errorf("#%06x at %d,%d is one colour too many: the palette has room for %d", p.rgb, p.from.X, p.from.Y, len(colors))
			}
			colors = append(colors, p.rgb)
		}
	}
	// Colours that the palette has keep their numbers. Each new one replaces the most similar of the rest.
	var free []int
	for i := first; i < len(palette); i++ {
		if used := slices.Index(colors, palette[i]); used >= 0 {
			colors = slices.Delete(colors, used, used+1)
		} else {
			free = append(free, i)
		}
	}
	if len(free) > len(colors) && free[0] == 0 {
		free = free[1:] // colour 0 is transparent in a sprite, so it is the last resort
	}
	for _, c := range colors {
		n := slices.MinFunc(free, func(a, b int) int { return distance(c, palette[a]) - distance(c, palette[b]) })
		palette[n] = c
		free = slices.DeleteFunc(free, func(i int) bool { return i == n })
	}
	return palette, nil
}

// Nearest returns the index of the colour in a palette that is most like c.
func Nearest(palette []carts.Color, c carts.Color) int {
	return slices.Index(palette, slices.MinFunc(palette, func(a, b carts.Color) int { return distance(a, c) - distance(b, c) }))
}

func distance(a, b carts.Color) (sum int) {
	for shift := 0; shift < 24; shift += 8 {
		d := int(a>>shift&0xff) - int(b>>shift&0xff)
		sum += d * d
	}
	return sum
}
