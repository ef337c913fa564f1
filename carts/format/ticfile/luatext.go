package ticfile

import (
	"bytes"
	"errors"
	"strings"

	"tty8/carts"
	"tty8/carts/format/luafile"
	"tty8/carts/format/rewrite"
)

// IsLua reports whether a file named .tic holds a text cart. Read as chunks, it would begin with
// old patterns for the second bank and have no zero in any header, which no real cart does.
func IsLua(data []byte) bool {
	return bytes.HasPrefix(data, []byte("--")) && bytes.IndexByte(data, 0) < 0
}

// ExtractPasted reports whether a TIC-80 cart's code holds sections, and if so calls [ExtractSections].
func ExtractPasted(cart *carts.Cart) (found bool, err error) {
	if cart.Machine != Machine || !hasSections(cart.Code) {
		return false, nil
	}
	return true, ExtractSections(cart)
}

// EncodeLua returns a cart as TIC-80's text. If its source is text, only the changes are written anew.
func EncodeLua(cart *carts.Cart) (data []byte, err error) {
	if err := luafile.CheckCode(cart.Code); err != nil {
		return nil, err
	}
	cart = withDefaults(cart)
	if cart.Code, err = escapeTags(rewrite.UnixLines(cart.Code)); err != nil {
		return nil, err
	}
	old := luafile.ParseOrEmpty(cart.Source)
	oldText := old.Text
	if old.HasBlocks() {
		oldText = old.Cart.Code
	}
	if old.Raw != "" && ExtractSections(old.Cart) == nil && cart.Equal(withDefaults(old.Cart)) {
		return bytes.Clone(cart.Source), nil
	}
	text, err := encodeText(cart, oldText)
	return []byte(rewrite.LineEnds(text, old.Raw)), err
}

// escapeTags puts a second space after the dashes of each comment that TIC-80 would take
// for the start of a section. A string cannot be changed so, and is refused.
func escapeTags(code string) (string, error) {
	var safe strings.Builder
	copied, start, end := 0, 0, 0 // the last two are of the string or comment around a tag
	for _, tag := range accidentalTags(code) {
		for end <= tag {
			start, end = end, end+luafile.TokenSize(code[end:])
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
