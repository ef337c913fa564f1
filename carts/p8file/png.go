package p8file

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"regexp"

	"tty8/carts"
	"tty8/carts/p8scii"
)

// A .p8.png hides a byte in each pixel, two bits to a channel: the ROM, and then the code.
const (
	pictureWidth, pictureHeight = 160, 205
	codeEnd                     = 0x8000
)

// shim is what PICO-8 once added to compressed code, for versions without _update60.
var shim = regexp.MustCompile(`\n?if\(_update60\)_update=function\(\)_update60\(\)(_update_buttons\(\))?_update60\(\)end\n?$`)

// DecodePNG reads a .p8.png file.
func DecodePNG(data []byte) (*carts.Cart, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("not a PNG picture: %w", err)
	}
	if size.Width != pictureWidth || size.Height != pictureHeight {
		return nil, fmt.Errorf("the picture is %dx%d, but a PICO-8 cart is %dx%d: it is not one, or it has been resized",
			size.Width, size.Height, pictureWidth, pictureHeight)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is cut short or damaged: %w", err)
	}
	if size.ColorModel != color.NRGBAModel {
		return nil, errors.New("the picture has lost its alpha channel, and with it the cart: get the original file")
	}
	hidden := make([]byte, codeEnd)
	for i := range hidden {
		c := picture.At(i%pictureWidth, i/pictureWidth).(color.NRGBA)
		hidden[i] = c.A<<6 | c.R&3<<4 | c.G&3<<2 | c.B&3
	}
	code, err := expandCode(hidden[ROMSize:])
	if err != nil {
		return nil, fmt.Errorf("the cart's code is damaged: %w", err)
	}
	cart := FromROM(hidden)
	cart.Code = p8scii.Decode(string(shim.ReplaceAll(code, nil)))
	return cart, nil
}
