package luafile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tty8/carts"
)

const hexDigits = "0123456789abcdef"

// gridReader makes grid the size that args give, and returns a reader of its rows, with so many digits to a cell.
func gridReader(grid *carts.Grid, args []string, digits int) (rowReader, error) {
	w, h, ok := strings.Cut(strings.Join(args, " "), "x")
	if !ok {
		return rowReader{}, fmt.Errorf("expected a size such as 128x64, found %.20q", w)
	}
	width, widthErr := number("the width", w, 0, maxGridSide)
	height, heightErr := number("the height", h, 0, maxGridSide)
	if err := cmp.Or(widthErr, heightErr); err != nil {
		return rowReader{}, err
	}
	*grid = carts.NewGrid(width, height)
	return rowReader{height, func(y int, data string) error { return parseCells(grid.Row(y), data, digits) }}, nil
}

func parseCells(row []byte, data string, digits int) error {
	n := 0
	for _, r := range strings.ReplaceAll(data, ".", "0") {
		if unicode.IsSpace(r) {
			continue
		}
		digit := strings.IndexRune(hexDigits, r)
		if digit < 0 {
			return fmt.Errorf("%q is not a hex digit", r)
		}
		x := n / digits
		if x == len(row) {
			return fmt.Errorf("the row is wider than %d", len(row))
		}
		row[x] = row[x]<<4 | byte(digit)
		n++
	}
	if n%digits != 0 {
		return fmt.Errorf("the row has %d digits, but each cell takes %d", n, digits)
	}
	return nil
}

func gridSize(g carts.Grid) string { return fmt.Sprintf("%dx%d", g.Width, g.Height) }

// formatGrid writes cells in groups of eight, a sprite's width, and zeros as dots, so that the
// picture shows in the text.
func formatGrid(g carts.Grid, digits int) []string {
	const group = 8
	rows := make([]string, g.Height)
	for y := range rows {
		used := len(bytes.TrimRight(g.Row(y), "\x00"))
		var text []byte
		for cells := range slices.Chunk(g.Row(y)[:min((used+group-1)/group*group, g.Width)], group) {
			for _, cell := range cells {
				pair := [2]byte{'.', '.'}
				if cell != 0 {
					pair = [2]byte{hexDigits[cell>>4], hexDigits[cell&0xf]}
				}
				text = append(text, pair[2-digits:]...)
			}
			text = append(text, ' ')
		}
		rows[y] = string(bytes.TrimSpace(text))
	}
	return rows
}

func parseFlags(words []string) (byte, error) {
	var flags byte
	for _, word := range words {
		bit, err := number("a flag", word, 0, 7)
		if err != nil {
			return 0, err
		}
		flags |= 1 << bit
	}
	return flags, nil
}

func formatFlags(flags byte) string {
	var words []string
	for bit := range 8 {
		if flags&(1<<bit) != 0 {
			words = append(words, strconv.Itoa(bit))
		}
	}
	return strings.Join(words, " ")
}
