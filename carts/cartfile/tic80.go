package cartfile

import (
	"bytes"
	"errors"
	"strings"

	"tty8/carts"
	"tty8/carts/ticfile"
)

// isLuaText finds a text cart under a .tic file's name. Read as chunks, it would begin with one
// of old patterns in the second bank, and have no zero in any header.
func isLuaText(data []byte) bool {
	return bytes.HasPrefix(data, []byte("--")) && bytes.IndexByte(data, 0) < 0
}

func furnished(cart *carts.Cart) *carts.Cart {
	cart = cart.Clone()
	ticfile.Furnish(cart)
	return cart
}

// encodeTIC writes a TIC-80 cart as a .tic file, or as text with the line ends that it had.
func encodeTIC(cart *carts.Cart) (data []byte, err error) {
	if extension(cart.Name) == ticEnding {
		data, err = ticfile.Encode(furnished(cart))
	} else {
		data, err = encodeTICText(furnished(cart))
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
