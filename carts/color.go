package carts

import (
	"errors"
	"image/color"
	"strconv"
	"strings"
)

// A Color is 0xRRGGBB.
type Color uint32

// ParseColor reads six hex digits, which may follow a "#".
func ParseColor(text string) (Color, error) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	n, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != len("rrggbb") {
		return 0, errors.New("a colour is six hex digits, such as ff8800")
	}
	return Color(n), nil
}

// RGB returns the colour's channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Opaque returns the colour for package image.
func (c Color) Opaque() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

const chosen Color = 1 << 24

// Chosen marks the colour as set by the cart. In a cart's palette 0 means the machine's default
// colour, so without the mark a cart could not choose black.
func (c Color) Chosen() Color { return c | chosen }

// IsChosen reports whether the colour came from [Color.Chosen].
func (c Color) IsChosen() bool { return c&chosen != 0 }

// Plain undoes [Color.Chosen].
func (c Color) Plain() Color { return c &^ chosen }

// Sweetie16 returns GrafxKid's palette, which is O8's and that of a new TIC-80 cart.
func Sweetie16() []Color {
	return []Color{
		0x1a1c2c, 0x5d275d, 0xb13e53, 0xef7d57, 0xffcd75, 0xa7f070, 0x38b764, 0x257179,
		0x29366f, 0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4, 0x94b0c2, 0x566c86, 0x333c57,
	}
}
