package art

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"

	"tty8/carts"
	"tty8/carts/art/aseprite"
)

const (
	maxScale  = 16      // by which a picture may have been enlarged
	maxPixels = 1 << 23 // in a picture that is decoded
)

// ErrEnlarged is part of the error for a picture that would fit with [Options.Shrink].
var ErrEnlarged = errors.New("it would fit if scaled down")

// EncodeSheet returns an indexed PNG, in which colour 0 is transparent.
func EncodeSheet(sheet carts.Grid, target Target) ([]byte, error) {
	palette := make(color.Palette, len(target.Palette))
	for i, c := range target.Palette {
		r, g, b := c.RGB()
		palette[i] = color.NRGBA{r, g, b, uint8(min(i, 1) * 0xff)}
	}
	picture := image.NewPaletted(image.Rectangle{Max: target.Sheet}, palette)
	for p := range points(picture.Rect) {
		picture.SetColorIndex(p.X, p.Y, byte(int(sheet.At(p.X, p.Y))%len(palette)))
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

func (im *importer) png(path string) error {
	if sheet := taggedSheetOf(im.read, path); sheet != nil {
		return im.aseprite(sheet, path)
	}
	picture, err := im.decodePNG(path, im.Sheet.Mul(maxScale))
	if err != nil {
		return err
	}
	size := picture.Bounds().Size()
	scale := detectScale(picture, im.Sheet)
	tooLarge := fmt.Sprintf("%dx%d is larger than the %dx%d sheet", size.X, size.Y, im.Sheet.X, im.Sheet.Y)
	switch {
	case scale == 0:
		return errors.New(tooLarge)
	case scale > 1 && !im.Shrink:
		return fmt.Errorf("%s, but %w %d times", tooLarge, ErrEnlarged, scale)
	}
	size = size.Div(scale)
	slot, err := im.place(size)
	if err != nil {
		return err
	}
	pixels := make([]pixel, 0, size.X*size.Y)
	for p := range points(image.Rectangle{Max: size}) {
		pixels = append(pixels, pixelAt(picture, p.Mul(scale), slot.Mul(tileSize).Add(p)))
	}
	im.result.Summary = fmt.Sprintf("%dx%d pixels at sprite %d", size.X, size.Y, slot.Y*im.columns()+slot.X)
	return im.paint(picture, pixels)
}

// dataPathOf returns where Aseprite puts the data of an exported picture.
func dataPathOf(picture string) string {
	return strings.TrimSuffix(picture, filepath.Ext(picture)) + ".json"
}

// taggedSheetOf returns the Aseprite data beside a picture, if that is for the picture and has tags.
func taggedSheetOf(read ReadFunc, picture string) *aseprite.Sheet {
	path := dataPathOf(picture)
	sheet, err := decodeFile(read, path, aseprite.Decode)
	if err != nil || len(sheet.Tags) == 0 || !strings.EqualFold(pictureOf(path, sheet), filepath.Clean(picture)) {
		return nil
	}
	return sheet
}

func (im *importer) decodePNG(path string, largest image.Point) (image.Image, error) {
	data, err := readFile(im.read, path)
	if err != nil {
		return nil, err
	}
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("cannot read it as a PNG (%w)", err)
	}
	if header.Width > largest.X || header.Height > largest.Y || header.Width*header.Height > maxPixels {
		return nil, fmt.Errorf("%dx%d is too large: the sheet is %dx%d", header.Width, header.Height, im.Sheet.X, im.Sheet.Y)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the PNG is damaged (%w)", err)
	}
	return picture, nil
}

// inSprites returns the columns and rows of sprites that cover a size in pixels.
func inSprites(size image.Point) image.Point {
	return size.Add(image.Pt(tileSize-1, tileSize-1)).Div(tileSize)
}

// place returns the column and row of the sprite where a picture starts.
func (im *importer) place(size image.Point) (image.Point, error) {
	slot := image.Pt(im.Sprite%im.columns(), im.Sprite/im.columns())
	last := inSprites(im.Sheet).Sub(inSprites(size))
	if im.Slide {
		slot = image.Pt(min(slot.X, last.X), min(slot.Y, last.Y))
	}
	if min(slot.X, slot.Y) < 0 || slot.X > last.X || slot.Y > last.Y {
		return slot, fmt.Errorf("%dx%d pixels at sprite %d would cross the edge of the %dx%d sheet", size.X, size.Y, im.Sprite, im.Sheet.X, im.Sheet.Y)
	}
	return slot, nil
}

// detectScale returns the least factor that shrinks a picture to fit the sheet without loss, or 0.
func detectScale(picture image.Image, sheet image.Point) int {
	size := picture.Bounds().Size()
	for scale := 1; scale <= maxScale; scale++ {
		if small := size.Div(scale); small.Mul(scale) == size && small.X <= sheet.X && small.Y <= sheet.Y && (scale == 1 || isScaledBy(picture, scale)) {
			return scale
		}
	}
	return 0
}

// isScaledBy reports whether a picture is made of squares of one colour, scale pixels to a side.
func isScaledBy(picture image.Image, scale int) bool {
	for p := range points(picture.Bounds()) {
		if color.RGBAModel.Convert(picture.At(p.X, p.Y)) != color.RGBAModel.Convert(picture.At(p.X-p.X%scale, p.Y-p.Y%scale)) {
			return false
		}
	}
	return true
}
