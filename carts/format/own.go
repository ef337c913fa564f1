package format

// This file joins luafile and pngfile into tty8's own two formats.

import (
	"cmp"
	"fmt"
	"image"

	"tty8/carts"
	"tty8/carts/format/luafile"
	"tty8/carts/format/pngfile"
	"tty8/carts/format/ticfile"
)

// decodeLua reads tty8's text or TIC-80's, which are both Lua with assets in comments. If machine is
// empty, the code says which machine the cart is for.
func decodeLua(data []byte, machine string) (*carts.Cart, error) {
	file, err := luafile.Parse(data)
	if err != nil {
		return nil, err
	}
	cart := file.Cart
	if file.HasPalette() && !UsesOwnFormats(cart) {
		return nil, fmt.Errorf("a %s cart cannot have a tty8:palette block", cart.Machine)
	}
	cart.Machine = cmp.Or(machine, cart.Machine)
	return cart, ticfile.ExtractSections(cart)
}

func decodeOwnText(data []byte) (*carts.Cart, error) { return decodeLua(data, "") }

func encodeOwnText(cart *carts.Cart) ([]byte, error) {
	old := cart.Source
	if text, err := pngfile.Decode(old, MaxSize); err == nil {
		old = text
	}
	data, err := luafile.Encode(cart, old)
	if err != nil {
		return nil, err
	}
	if len(data) > MaxSize {
		return nil, errTooBig
	}
	if _, err := decodeOwnText(data); err != nil { // a pasted listing may have made it TIC-80's
		return nil, err
	}
	return data, nil
}

func decodeOwnPicture(data []byte) (*carts.Cart, error) {
	text, err := pngfile.Decode(data, MaxSize)
	if err != nil {
		return nil, err
	}
	return decodeOwnText(text)
}

func encodeOwnPicture(cart *carts.Cart, picture image.Image) ([]byte, error) {
	text, err := encodeOwnText(cart)
	if err != nil {
		return nil, err
	}
	return pngfile.Encode(picture, text)
}
