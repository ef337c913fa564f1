package cartfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"tty8/carts"
	"tty8/carts/p8file"
	"tty8/carts/ticfile"
)

// decodePNG reads the picture cart of either machine that has one.
func decodePNG(data []byte) (*carts.Cart, error) {
	cart, err := ticfile.DecodePNG(data)
	if !errors.Is(err, ticfile.ErrNoCart) {
		return cart, err
	}
	if cart, err = p8file.DecodePNG(data); err != nil {
		err = fmt.Errorf("%w (nor does it hold a TIC-80 cart)", err)
	}
	return cart, err
}

// isLuaText finds a text cart under a .tic file's name. Read as chunks, it would begin with one
// of old patterns in the second bank, and have no zero in any header.
func isLuaText(data []byte) bool {
	return bytes.HasPrefix(data, []byte("--")) && bytes.IndexByte(data, 0) < 0
}

// encodeTIC writes a TIC-80 cart. A picture cart keeps its picture, and a text cart its line ends.
func encodeTIC(cart *carts.Cart) (data []byte, err error) {
	cart = cart.Clone()
	ticfile.Furnish(cart)
	switch extension(cart.Name) {
	case ".tic":
		data, err = ticfile.Encode(cart)
	case ".png":
		if _, notPicture := ticfile.DecodePNG(cart.Source); notPicture != nil {
			err = errors.New("this cart has no picture to be saved in: save it under a name that ends in .tic or .lua")
		} else {
			data, err = ticfile.EncodePNG(cart, cart.Source)
		}
	default:
		data, err = encodeTICText(cart)
	}
	if err != nil {
		return nil, placed(cart.Name, err)
	}
	return data, nil
}

func encodeTICText(cart *carts.Cart) ([]byte, error) {
	lineEnd := "\n"
	if old, err := parse(cart.Name, cart.Source); err == nil && ticfile.LiftSections(old.cart) == nil {
		if ticfile.Furnish(old.cart); cart.Equal(old.cart) {
			return bytes.Clone(cart.Source), nil
		}
		lineEnd = old.lineEnd
	}
	if blocks, _ := scan(cart.Code); len(blocks) > 0 {
		return nil, &carts.LineError{Line: blocks[0].line, Err: errors.New("the code holds a tty8: data block")}
	}
	cart.Code = withUnixLines(cart.Code)
	text, err := ticfile.EncodeText(cart)
	return []byte(strings.ReplaceAll(text, "\n", lineEnd)), err
}
