package luafile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format/rewrite"
)

// A table is what one block is to hold.
type table struct {
	name, args string
	layer      int      // of a map
	rows       []string // "" for one that is empty
	changed    []int    // the rows that differ from the old file
	needed     bool     // it is written even if it has no rows
}

func (t table) heading() string { return strings.TrimSpace(t.name + " " + t.args) }

func (t table) isEmpty() bool {
	return !t.needed && !slices.ContainsFunc(t.rows, func(row string) bool { return row != "" })
}

// tables returns every block that a cart can have but the format's, in the order of a new file.
func tables(c *carts.Cart, old *File) []table {
	was := old.Cart
	sheetDigits := old.sheetDigits
	if slices.ContainsFunc(c.Sheet.Cells, func(color byte) bool { return color > 0xf }) {
		sheetDigits = 2
	}
	sheet := gridTable("sheet", c.Sheet, was.Sheet, sheetDigits)
	if sheetDigits == 2 {
		sheet.args += " wide"
	}
	if sheetDigits != old.sheetDigits {
		sheet.changed = changedRows(len(sheet.rows), func(int) bool { return true })
	}
	all := []table{listTable("palette", c.Palette, was.Palette, formatColor), sheet, listTable("flags", c.Flags, was.Flags, formatFlags)}
	for i := range max(len(c.Maps), len(was.Maps)) {
		layer := gridTable("map", c.Grid(carts.MapLayer(i)), was.Grid(carts.MapLayer(i)), 2)
		// An empty layer keeps the place of those after it.
		layer.needed = i+1 < len(was.Maps) || slices.ContainsFunc(c.Maps[min(i, len(c.Maps)):], func(g carts.Grid) bool { return g.Extent().X > 0 })
		layer.layer = i
		all = append(all, layer)
	}
	return append(all, listTable("sounds", c.Sounds, was.Sounds, formatSound), listTable("music", c.Music, was.Music, formatPattern))
}

func gridTable(name string, g, was carts.Grid, digits int) table {
	width, height := max(g.Width, was.Width), max(g.Height, was.Height)
	after, before := carts.NewGrid(width, height), carts.NewGrid(width, height)
	after.CopyFrom(g)
	before.CopyFrom(was)
	changed := changedRows(height, func(y int) bool { return !slices.Equal(after.Row(y), before.Row(y)) })
	return table{name: name, args: gridSize(after), rows: formatGrid(after, digits), changed: changed}
}

func listTable[T any](name string, list, was []T, format func(T) string) table {
	size := max(len(list), len(was))
	after, before := make([]string, size), make([]string, size)
	for i, element := range list {
		after[i] = format(element)
	}
	for i, element := range was {
		before[i] = format(element)
	}
	return table{name: name, rows: after, changed: changedRows(size, func(n int) bool { return after[n] != before[n] })}
}

func changedRows(size int, differs func(n int) bool) (rows []int) {
	for n := range size {
		if differs(n) {
			rows = append(rows, n)
		}
	}
	return rows
}

// formatBlocks returns the old file's blocks as a cart needs them, with any new ones among them.
// If the old file has none, one placeholder holds the new ones.
func formatBlocks(c *carts.Cart, old *File) ([]rewrite.Block, error) {
	if err := CheckCode(c.Code); err != nil {
		return nil, err
	}
	_, dangling := scan(c.Code)
	blocks := make([]rewrite.Block, max(len(old.blocks), 1))
	for i, b := range old.blocks {
		blocks[i] = rewrite.Block{Start: b.start, End: b.end}
	}
	format := old.find("format", 0)
	previous, needs := format, 0
	added := map[int][]string{} // by the block that they follow, or -1
	for _, t := range tables(c, old) {
		i := old.find(t.name, t.layer)
		switch {
		case i < 0 && t.isEmpty():
			continue
		case i < 0:
			added[previous] = append(added[previous], newBlock(t.heading()+"\n").withRows(t).text(dangling))
		case len(t.changed) > 0 && t.isEmpty() && !old.blocks[i].hasRemarks():
			previous = i
			continue
		default:
			blocks[i].Text, previous = old.blocks[i].withRows(t).text(dangling), i
		}
		needs = max(needs, firstVersion)
		if t.name == "palette" {
			needs = paletteVersion
		}
	}
	heading := fmt.Sprint("format ", max(needs, firstVersion))
	switch {
	case format < 0 && len(added) > 0:
		added[-1] = slices.Insert(added[-1], 0, newBlock(heading+" ").text(dangling))
	case format < 0:
	case old.seen["palette"] != (needs == paletteVersion) && needs > 0:
		blocks[format].Text = old.blocks[format].withHeading(heading).text(dangling)
	case needs > 0 || len(old.blocks) == 1 || old.blocks[format].hasRemarks():
		blocks[format].Text = old.blocks[format].text(dangling)
	}
	rewrite.Add(blocks, added)
	return blocks, nil
}

// formatCart returns a cart as the old file with its changes, and checks that it reads back.
func formatCart(cart *carts.Cart, old *File) (string, error) {
	want := *cart
	want.Code = rewrite.FinalNewline(rewrite.UnixLines(cart.Code))
	blocks, err := formatBlocks(&want, old)
	if err != nil {
		return "", err
	}
	readsBack := func(text string) bool {
		written, err := Parse([]byte(text))
		if err != nil || !rewrite.SameCode(written.Cart.Code, want.Code) {
			return false
		}
		written.Cart.Code = want.Code
		return written.Cart.Equal(&want)
	}
	// A block cannot stay in its place if the code has put a long string or comment around that.
	if len(old.blocks) > 0 {
		if text := rewrite.InPlace(want.Code, old.Text, blocks); readsBack(text) {
			return text, nil
		}
	}
	if text := rewrite.CodeFirst(want.Code, blocks); readsBack(text) {
		return text, nil
	}
	return "", errors.New("the cart holds something that a text cart cannot")
}
