package format

import (
	"errors"
	"fmt"
	"image"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/carts/format/pngfile"
	"tty8/carts/format/ticfile"
)

// decodePicture reads a picture cart of any machine.
func decodePicture(name string, data []byte) (*carts.Cart, error) {
	text, err := pngfile.Decode(data, MaxSize)
	if err == nil {
		return decodeLua(name, text)
	} else if !errors.Is(err, pngfile.ErrNoCart) {
		return nil, err
	}
	if cart, err := ticfile.DecodePNG(data); !errors.Is(err, pngfile.ErrNoCart) {
		return cart, err
	}
	return p8file.DecodePNG(data)
}

// EncodePicture returns a cart inside a picture: in the format of its own console, if that has one.
func EncodePicture(cart *carts.Cart, picture image.Image) (data []byte, err error) {
	switch cart.Machine {
	case p8file.Machine:
		data, err = p8file.EncodePNG(cart, picture, picoText(cart.Source))
	case ticfile.Machine:
		data, err = ticfile.EncodePNG(furnished(cart), picture)
	default:
		if data, err = encodeText(withTextSource(cart)); err != nil {
			return nil, err
		}
		data, err = pngfile.Encode(picture, data)
	}
	if err == nil && len(data) > MaxSize {
		err = fmt.Errorf("the picture would have %d bytes, and a cart may have up to %d MB", len(data), MaxSize>>20)
	}
	if err != nil {
		return nil, placed(cart.Name, err)
	}
	return data, nil
}

// updatePicture returns a cart inside the picture that it was read from.
func updatePicture(cart *carts.Cart) ([]byte, error) {
	picture, err := pngfile.Pixels(cart.Source)
	if err != nil {
		return nil, placed(cart.Name, fmt.Errorf("this cart has no picture yet: save it under a name that ends in %s, and export that", Ending(cart)))
	}
	return EncodePicture(cart, picture)
}

// withTextSource returns a cart as if it had been read from the text in its picture, if it has one.
func withTextSource(cart *carts.Cart) *carts.Cart {
	plain := *cart
	if text, err := pngfile.Decode(cart.Source, MaxSize); err == nil {
		plain.Source = text
	}
	return &plain
}

// picoText returns as much of a cart's source as a .p8 file can keep.
func picoText(source []byte) string {
	if pngfile.Is(source) {
		return p8file.FrameOf(source)
	}
	text, _ := decodeText(source)
	return text
}

// Label returns the picture that a cart's author chose for it, or nil.
func Label(cart *carts.Cart) image.Image {
	switch cart.Machine {
	case p8file.Machine:
		return p8file.Label(picoText(cart.Source))
	case ticfile.Machine:
		return ticfile.Cover(cart)
	}
	return nil
}
