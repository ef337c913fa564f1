package format

import (
	"bytes"
	"errors"
	"strings"

	"tty8/carts"
	"tty8/carts/format/rewrite"
	"tty8/carts/format/ticfile"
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

func encodeTICText(cart *carts.Cart) (data []byte, err error) {
	if blocks, _ := scan(cart.Code); len(blocks) > 0 {
		return nil, &carts.LineError{Line: blocks[0].line, Err: errors.New("the code holds a tty8: data block")}
	}
	if cart.Code, err = withoutFalseTags(withUnixLines(cart.Code)); err != nil {
		return nil, err
	}
	old := sourceFile(cart)
	sections := old.cart.Code
	if len(old.blocks) == 0 {
		sections = old.text
	}
	if old.raw != "" && ticfile.LiftSections(old.cart) == nil {
		if ticfile.Furnish(old.cart); cart.Equal(old.cart) {
			return bytes.Clone(cart.Source), nil
		}
	}
	text, err := ticfile.EncodeText(cart, sections)
	return []byte(rewrite.LineEnds(text, old.raw)), err
}

// withoutFalseTags puts a second space after the dashes of each comment that TIC-80 would take
// for the start of a section. A string cannot be changed so, and is refused.
func withoutFalseTags(code string) (string, error) {
	var safe strings.Builder
	copied, start, end := 0, 0, 0 // the last two are of the string or comment around a tag
	for _, tag := range ticfile.FalseTags(code) {
		for end <= tag {
			start, end = end, end+StepSize(code[end:])
		}
		if !strings.HasPrefix(code[start:], "--") {
			return "", &carts.LineError{
				Line: strings.Count(code[:tag], "\n") + 1,
				Err:  errors.New(`TIC-80 would take the "-- <" in this string for the start of a section: change it, or use a .tic file`),
			}
		}
		safe.WriteString(code[copied:tag] + "-- ")
		copied = tag + len("--")
	}
	return safe.String() + code[copied:], nil
}
