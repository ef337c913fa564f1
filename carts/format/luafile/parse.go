package luafile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tty8/carts"
	"tty8/carts/format/rewrite"
)

// The versions of the format. A cart is written in the oldest that can hold it.
const (
	firstVersion   = 1
	paletteVersion = 2
	version        = paletteVersion // the newest
)

// Limits of the format. They bound what a small file can make us allocate.
const (
	maxGridSide = 1024
	maxLayers   = 8
	maxSprites  = 1024
	maxColors   = 256
)

// find returns the index of the nth block with a name, or -1.
func (f *File) find(name string, nth int) int {
	for i, b := range f.blocks {
		if b.heading()[0] == name {
			if nth == 0 {
				return i
			}
			nth--
		}
	}
	return -1
}

// A rowReader reads the rows of one block.
type rowReader struct {
	rows    int // how many there may be
	readRow func(n int, data string) error
}

// Parse reads a text cart. A fault in a line is a *[carts.LineError].
func Parse(data []byte) (*File, error) {
	text, err := rewrite.Text(data)
	if err != nil {
		return nil, err
	}
	f := &File{Cart: &carts.Cart{}, Raw: text, sheetDigits: 1, seen: map[string]bool{}}
	text = rewrite.UnixLines(text)
	f.Text = text
	f.blocks, _ = scan(text)

	var code strings.Builder
	pos := 0
	for _, b := range f.blocks {
		if line, err := f.readBlock(b); err != nil {
			return nil, &carts.LineError{Line: line, Err: err}
		}
		// Blank lines in the block's place keep any code after it on its own line numbers.
		code.WriteString(text[pos:b.start] + strings.Repeat("\n", strings.Count(b.body, "\n")))
		pos = b.end
	}
	f.Cart.Code = rewrite.FinalNewline(code.String() + text[pos:])
	f.Cart.Machine = strings.ToLower(f.Cart.Header("machine"))
	return f, nil
}

// readBlock stores a block's data in the cart, or says which line is wrong.
func (f *File) readBlock(b block) (line int, err error) {
	_, rows, _ := strings.Cut(strings.ToLower(b.body), "\n")
	words := b.heading()
	if b.unclosed {
		return b.line, fmt.Errorf("the %.20s block has no closing brackets", words[0])
	}
	s, err := f.readerFor(words[0], words[1:])
	if err != nil {
		return b.line, err
	}
	line = b.line
	taken := make([]bool, s.rows)
	for row := range strings.Lines(rows) {
		line++
		row = withoutRemark(row)
		if row == "" {
			continue
		}
		if err := s.read(row, taken); err != nil {
			return line, fmt.Errorf("%s: %w", words[0], err)
		}
	}
	return 0, nil
}

func withoutRemark(line string) string {
	line, _, _ = strings.Cut(line, "--")
	return strings.TrimSpace(line)
}

func (s rowReader) read(row string, taken []bool) error {
	label, data, ok := strings.Cut(row, ":")
	if !ok || s.rows == 0 {
		return fmt.Errorf("expected a numbered row or the closing brackets, found %.20q", row)
	}
	n, err := number("the row number", strings.TrimSpace(label), 0, s.rows-1)
	if err != nil {
		return err
	}
	if taken[n] {
		return fmt.Errorf("row %d appears twice", n)
	}
	taken[n] = true
	return s.readRow(n, data)
}

// readerFor returns the rowReader for a block's heading.
func (f *File) readerFor(name string, args []string) (rowReader, error) {
	if f.seen[name] && name != "map" {
		return rowReader{}, fmt.Errorf("a second %s block", name)
	}
	f.seen[name] = true

	c := f.Cart
	var s rowReader
	switch name {
	case "format":
		return rowReader{}, checkVersion(strings.Join(args, " "))
	case "sheet":
		if len(args) == 2 && args[1] == "wide" {
			args, f.sheetDigits = args[:1], 2
		}
		return gridReader(&c.Sheet, args, f.sheetDigits)
	case "map":
		if len(c.Maps) == maxLayers {
			return rowReader{}, fmt.Errorf("more than %d map layers", maxLayers)
		}
		c.Maps = append(c.Maps, carts.Grid{})
		return gridReader(&c.Maps[len(c.Maps)-1], args, 2)
	case "flags":
		s = listReader(&c.Flags, maxSprites, parseFlags)
	case "palette":
		s = listReader(&c.Palette, maxColors, parseColor)
	case "sounds":
		s = listReader(&c.Sounds, carts.MaxSounds, parseSound)
	case "music":
		s = listReader(&c.Music, carts.MaxPatterns, parsePattern)
	default:
		return rowReader{}, fmt.Errorf("unknown block %.20q: there are format, palette, sheet, flags, map, sounds and music", name)
	}
	if len(args) > 0 {
		return rowReader{}, fmt.Errorf("%s: rows begin on the next line", name)
	}
	return s, nil
}

func checkVersion(word string) error {
	n, err := strconv.Atoi(word)
	switch {
	case err != nil || n < 1:
		return errors.New("the format must be a number, as in tty8:format 1")
	case n > version:
		return fmt.Errorf("this cart is in format %d, and needs a newer tty8: this one reads format %d", n, version)
	}
	return nil
}

// listReader returns a reader for a block whose rows are the elements of list.
func listReader[T any](list *[]T, limit int, parse func(words []string) (T, error)) rowReader {
	return rowReader{limit, func(n int, data string) (err error) {
		*list = append(*list, make([]T, max(n+1-len(*list), 0))...)
		(*list)[n], err = parse(strings.Fields(data))
		return err
	}}
}

// number parses a decimal number from lo to hi.
func number(what, word string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < lo || n > hi {
		return 0, fmt.Errorf("%s must be %d to %d, not %.20q", what, lo, hi, word)
	}
	return n, nil
}
