// Package luafile reads and writes tty8's text cart, which docs/machines/cart-format.md describes:
// Lua code, and long comments called blocks that hold the assets, a numbered row to a line.
package luafile

import (
	"bytes"
	"errors"
	"slices"

	"tty8/carts"
	"tty8/carts/format/rewrite"
)

// A File is a parsed text cart, with what it must keep when it is written again.
type File struct {
	Cart      *carts.Cart
	Raw, Text string // with the file's own line ends, and with "\n"

	blocks      []block
	sheetDigits int
	seen        map[string]bool // the names of the blocks read so far
}

// ParseOrEmpty is [Parse], but gives an empty file for data in another format.
func ParseOrEmpty(data []byte) *File {
	f, err := Parse(data)
	if err != nil {
		f, _ = Parse(nil)
	}
	return f
}

// HasBlocks reports whether the file has any tty8: block.
func (f *File) HasBlocks() bool { return len(f.blocks) > 0 }

// HasPalette reports whether the file has a palette block.
func (f *File) HasPalette() bool { return f.seen["palette"] }

// HasRemarks reports whether a block holds a comment, which no other format has a place for.
func (f *File) HasRemarks() bool { return slices.ContainsFunc(f.blocks, block.hasRemarks) }

// CheckCode returns a *[carts.LineError] if code holds a block, which would read back as assets.
func CheckCode(code string) error {
	if blocks, _ := scan(code); len(blocks) > 0 {
		return &carts.LineError{Line: blocks[0].line, Err: errors.New("the code holds a tty8: data block")}
	}
	return nil
}

// Encode returns a cart as text. If source is the text that it was read from, only the changes are
// written anew. It fails rather than return text that would read back as something else.
func Encode(cart *carts.Cart, source []byte) ([]byte, error) {
	old := ParseOrEmpty(source)
	if old.Raw != "" && cart.Equal(old.Cart) {
		return bytes.Clone(source), nil
	}
	text, err := formatCart(cart, old)
	return []byte(rewrite.LineEnds(text, old.Raw)), err
}
