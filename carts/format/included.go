package format

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"

	"tty8/carts/format/p8file"
	"tty8/carts/format/rewrite"
)

// EncodeIncluded returns a file that [DecodeIncluded] has read, with other code in it. It keeps the
// file's encoding and line ends, and the assets of a cart.
func EncodeIncluded(name string, old []byte, code string) ([]byte, error) {
	text, err := rewrite.Text(old)
	if err != nil || p8file.IsText(text) {
		cart, err := Decode(name, old)
		if err != nil {
			return nil, err
		}
		cart.Code = code
		return Rewrite(cart)
	}
	data := []byte(rewrite.LineEnds(code, text))
	switch {
	case bytes.HasPrefix(old, []byte("\ufeff")):
		return append([]byte("\ufeff"), data...), nil
	case bytes.HasPrefix(old, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
	case bytes.HasPrefix(old, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(data)
	}
	return data, nil
}
