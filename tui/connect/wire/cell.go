package wire

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"tty8/tui/video"
	"tty8/tui/widget"
)

const (
	maxCellText = 64 // bytes
	replacement = "\uFFFD"
	attributes  = tcell.AttrBold | tcell.AttrReverse | tcell.AttrUnderline | tcell.AttrItalic
)

// A Cell is one character of a screen. Its text is empty for the right half of a wide one.
type Cell struct {
	Text  string
	style cellStyle
}

type cellStyle struct {
	ink, paper colorCode
	attributes uint8
}

// A colorCode is one of these constants, plus an index or 0xRRGGBB for the last two.
type colorCode uint32

const (
	defaultColor colorCode = iota
	transparentColor
	firstIndexed
	firstExact = firstIndexed + 256
	lastColor  = firstExact + 0xffffff
)

func codeOf(color tcell.Color) colorCode {
	switch {
	case color == video.Transparent:
		return transparentColor
	case color.IsRGB():
		return firstExact + colorCode(color&0xffffff)
	case color.Valid():
		return firstIndexed + colorCode(color&0xff)
	}
	return defaultColor
}

func (c colorCode) color() tcell.Color {
	switch {
	case c >= firstExact:
		return tcell.NewHexColor(int32(c - firstExact))
	case c >= firstIndexed:
		return tcell.PaletteColor(int(c - firstIndexed))
	}
	return tcell.ColorDefault
}

// NewCell returns a cell with a style's colours and simple attributes.
func NewCell(text string, style tcell.Style) Cell {
	if len(text) > maxCellText {
		text = replacement
	}
	ink, paper, set := style.Decompose()
	return Cell{text, cellStyle{codeOf(ink), codeOf(paper), uint8(set & attributes)}}
}

// Style returns how to draw the cell.
func (c Cell) Style() tcell.Style {
	set := tcell.AttrMask(c.style.attributes) & attributes
	return tcell.StyleDefault.Foreground(c.style.ink.color()).Background(c.style.paper.color()).
		Attributes(set).Underline(set&tcell.AttrUnderline != 0)
}

// Transparent reports whether a dimmed picture shows in place of the cell.
func (c Cell) Transparent() bool { return c.style.paper == transparentColor }

// appendCells appends each run of cells that differ from old, as its length, its distance from the last, and
// its cells. A length of 0 ends the list. It updates old, and reports whether there was any run.
func appendCells(out []byte, cells, old []Cell) (_ []byte, changed bool) {
	var style cellStyle
	for start, done := 0, 0; start < len(cells); start++ {
		end := start
		for end < len(cells) && cells[end] != old[end] {
			end++
		}
		if end == start {
			continue
		}
		out = appendInts(out, end-start, start-done)
		for _, cell := range cells[start:end] {
			out = appendBytes(out, cell.Text)
			out = appendInts(out, bit(cell.style != style))
			if cell.style != style {
				style = cell.style
				out = appendInts(out, int(style.ink), int(style.paper), int(style.attributes))
			}
		}
		copy(old[start:], cells[start:end])
		start, done, changed = end, end, true
	}
	return appendInts(out, 0), changed
}

// cells returns old itself if nothing has changed, or else a changed copy.
func (p *parser) cells(old []Cell) []Cell {
	var style cellStyle
	cells, at := old, 0
	for length := p.int(len(cells)); length > 0; length = p.int(len(cells) - at) {
		if at == 0 {
			cells = slices.Clone(old)
		}
		at += p.int(len(cells) - at - length)
		for range length {
			text := printableCharacter(string(p.bytes(maxCellText)))
			if p.bool() {
				style = cellStyle{colorCode(p.int(int(lastColor))), colorCode(p.int(int(lastColor))), uint8(p.int(0xff))}
			}
			cells[at] = Cell{text, style}
			at++
		}
	}
	return cells
}

// printableCharacter returns text if it is at most one character, and does nothing to a terminal but show.
func printableCharacter(text string) string {
	if widget.Printable(text) != text || strings.ContainsAny(text, "\t\n") || len(text) > 1 && uniseg.GraphemeClusterCount(text) > 1 {
		return replacement
	}
	return text
}
