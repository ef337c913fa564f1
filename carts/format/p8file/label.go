package p8file

import (
	"image"
	"image/color"
	"strings"

	"tty8/carts"
)

const (
	labelName   = "label"
	labelDigits = "0123456789abcdefghijklmnopqrstuv"
	labelSide   = 128
	labelX      = 16 // in a .p8.png
	labelY      = 24
)

// Colors returns the sixteen usual colours, and then the sixteen extra ones, which a screen palette numbers from 128.
func Colors() [32]carts.Color {
	return [32]carts.Color{
		0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8,
		0xff004d, 0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa,
		0x291814, 0x111d35, 0x422136, 0x125359, 0x742f29, 0x49333b, 0xa28879, 0xf3ef7d,
		0xbe1250, 0xff6c24, 0xa8e72e, 0x00b543, 0x065ab5, 0x754665, 0xff6e59, 0xff9d81,
	}
}

func labelPalette() (palette color.Palette) {
	for _, c := range Colors() {
		palette = append(palette, c.Opaque())
	}
	return palette
}

// Label returns the label of the file that a cart was read from, or nil if it has none or a black one.
func Label(cart *carts.Cart) image.Image { return parseLabel(sourceText(cart)) }

func parseLabel(text string) image.Image {
	label := image.NewPaletted(image.Rect(0, 0, labelSide, labelSide), labelPalette())
	var lit bool
	for _, s := range split(text) {
		if s.name != labelName {
			continue
		}
		for y, row := range strings.Fields(strings.ToLower(s.body)) {
			for x, digit := range row {
				index := max(strings.IndexRune(labelDigits, digit), 0)
				label.SetColorIndex(x, y, uint8(index))
				lit = lit || index > 0
			}
		}
	}
	if !lit {
		return nil
	}
	return label
}

// formatLabel returns the section for a cartridge's label, in the nearest colours.
func formatLabel(cartridge image.Image) string {
	var text strings.Builder
	palette := labelPalette()
	for y := range labelSide {
		for x := range labelSide {
			c := color.NRGBAModel.Convert(cartridge.At(labelX+x, labelY+y)).(color.NRGBA)
			text.WriteByte(labelDigits[palette.Index(color.RGBA{c.R, c.G, c.B, 0xff})])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
