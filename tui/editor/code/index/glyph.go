package index

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"tty8/tui/widget"
)

// TabWidth is the number of columns between tab stops.
const TabWidth = 4

// maxCluster is the most bytes in a glyph. The longest emoji has 35.
const maxCluster = 64

// A Glyph is what the cursor steps over: a grapheme, a tab, or something that cannot be printed.
type Glyph struct {
	Text          string // safe to show, unless it is a tab
	Escaped       bool   // Text is an escape such as \x1b, with a column for each byte
	Byte, Size    int
	Column, Width int
}

func firstGlyph(text string, column int) Glyph {
	switch c := text[0]; {
	case c == '\t':
		return Glyph{Text: "\t", Size: 1, Width: nextStop(column) - column}
	case ' ' <= c && c <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf):
		return Glyph{Text: text[:1], Size: 1, Width: 1}
	}
	cluster, _, width, _ := uniseg.FirstGraphemeClusterInString(text[:min(len(text), maxCluster)], -1)
	if (width == 1 || width == 2) && widget.Printable(cluster) == cluster {
		return Glyph{Text: cluster, Size: len(cluster), Width: width}
	}
	r, size := utf8.DecodeRuneInString(text)
	escape := widget.Printable(text[:size])
	if escape == text[:size] { // harmless, but it would not be seen
		escape = fmt.Sprintf(`\u{%x}`, r)
	}
	return Glyph{Text: escape, Escaped: true, Size: size, Width: len(escape)}
}

func nextStop(column int) int { return column - column%TabWidth + TabWidth }

// glyphs iterates over the part's glyphs, given the column where it starts.
func (p part) glyphs(column int) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		for at := 0; at < len(p.text); {
			g := firstGlyph(p.text[at:], column)
			g.Byte, g.Column = p.at.Byte+at, column
			if !yield(g) {
				return
			}
			at, column = at+g.Size, column+g.Width
		}
	}
}

// An extent is a piece's width. Tab stops make that depend on the starting column, so the widths
// before and after the first tab are kept apart.
type extent struct {
	measured, tabbed bool
	lead, rest       int // the columns before its first tab, and after
}

// endColumn returns where the part ends if it starts at a column.
func (p part) endColumn(column int) int {
	if !p.measured {
		lead, rest, tabbed := strings.Cut(p.text, "\t")
		p.extent = extent{true, tabbed, width(lead), width(rest)}
	}
	if p.tabbed {
		return nextStop(column+p.lead) + p.rest
	}
	return column + p.lead
}

func width(text string) int {
	column := 0
	for text != "" {
		g := firstGlyph(text, column)
		text, column = text[g.Size:], column+g.Width
	}
	return column
}

// Glyphs iterates over a line's glyphs, from the one that covers a column.
func (x *Index) Glyphs(line, from int) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		column := 0
		for p := range x.parts(line) {
			end := p.endColumn(column)
			if end > from {
				for g := range p.glyphs(column) {
					if g.Column+g.Width > from && !yield(g) {
						return
					}
				}
			}
			column = end
		}
	}
}

// glyphAt returns the glyph that holds the byte after a position; at a line's end, an empty one.
func (x *Index) glyphAt(at Pos) Glyph {
	column := 0
	for p := range x.parts(at.Line) {
		if at.Byte < p.end() {
			for g := range p.glyphs(column) {
				if at.Byte < g.Byte+g.Size {
					return g
				}
			}
		}
		column = p.endColumn(column)
	}
	return Glyph{Byte: at.Byte, Column: column}
}

// Column returns the number of columns to the left of a position.
func (x *Index) Column(at Pos) int { return x.glyphAt(at).Column }

// At returns the start of the glyph that covers a column, or else the line's end.
func (x *Index) At(line, column int) Pos {
	for g := range x.Glyphs(line, column) {
		return Pos{Line: line, Byte: g.Byte}
	}
	return x.End(line)
}

// End returns the end of a line.
func (x *Index) End(line int) Pos { return Pos{Line: line, Byte: len(x.lines()[line])} }

// Snap moves a position that is inside a glyph to the glyph's end.
func (x *Index) Snap(at Pos) Pos {
	if g := x.glyphAt(at); g.Byte < at.Byte {
		at.Byte = g.Byte + g.Size
	}
	return at
}

// Next steps over the glyph or the line end after a position, if there is one.
func (x *Index) Next(at Pos) Pos {
	if at == x.End(at.Line) && at.Line < len(x.pieces)-1 {
		return Pos{Line: at.Line + 1}
	}
	g := x.glyphAt(at)
	return Pos{Line: at.Line, Byte: g.Byte + g.Size}
}

// Previous steps over the glyph or the line end before a position, if there is one.
func (x *Index) Previous(at Pos) Pos {
	switch {
	case at.Byte > 0:
		at.Byte--
		at.Byte = x.glyphAt(at).Byte
	case at.Line > 0:
		at = x.End(at.Line - 1)
	}
	return at
}
