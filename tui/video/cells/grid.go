// Package cells turns frames into terminal cells, and cells into what a terminal is sent.
//
// A [Renderer] makes a [Grid], knowing nothing of the terminal. A [Painter] then puts the grid on
// a tcell screen, or a [Writer] encodes it directly, in far fewer bytes.
package cells

import (
	"image"
	"slices"

	"tty8/console"
)

// blank is the glyph of a flat cell. The full block is never used: xterm draws it with stripes.
const blank = ' '

// A Cell is a glyph in ink on paper. A blank's ink is the colour of its paper.
type Cell struct {
	Glyph      rune
	Inverse    rune // the glyph that covers the rest of the cell; 0 if there is none
	Ink, Paper console.Color
}

func flat(c console.Color) Cell { return Cell{Glyph: blank, Ink: c, Paper: c} }

// inverted returns the other way to draw a cell that has an inverse.
func (c Cell) inverted() Cell { return Cell{c.Inverse, c.Glyph, c.Paper, c.Ink} }

// colored returns the cell's shape in other colours.
func (c Cell) colored(ink, paper console.Color) Cell {
	if ink == paper || c.Glyph == blank {
		return flat(paper)
	}
	return Cell{c.Glyph, c.Inverse, ink, paper}
}

// A Grid is a picture as terminal cells.
type Grid struct {
	Size  image.Point
	Cells []Cell // row by row
}

// Reset makes the grid size cells large, all of one colour.
func (g *Grid) Reset(size image.Point, color console.Color) {
	g.Size, g.Cells = size, resized(g.Cells, size.X*size.Y)
	if len(g.Cells) == 0 {
		return
	}
	g.Cells[0] = flat(color)
	for filled := 1; filled < len(g.Cells); filled *= 2 {
		copy(g.Cells[filled:], g.Cells[:filled])
	}
}

// Row returns the cells of row y.
func (g *Grid) Row(y int) []Cell { return g.Cells[y*g.Size.X:][:g.Size.X] }

// Dim fades the grid most of the way to a colour, to set off whatever is drawn over it.
func (g *Grid) Dim(toward console.Color) {
	const fade = whole * 3 / 4
	for i, cell := range g.Cells {
		g.Cells[i] = cell.colored(blend(cell.Ink, toward, fade), blend(cell.Paper, toward, fade))
	}
}

// invalidate clears the cells that use a colour, so that they are sent again.
func (g *Grid) invalidate(color console.Color) {
	for i, cell := range g.Cells {
		if cell.Ink == color || cell.Paper == color {
			g.Cells[i] = Cell{}
		}
	}
}

// A history holds the last grid that was shown.
type history struct{ last Grid }

// Forget makes the next grid be shown whole. Call it when the last one has been lost or drawn over,
// or when the next has another place or depth.
func (h *history) Forget() { h.last.Size = image.Point{} }

// previous returns the last grid if it had this size, and otherwise one whose every cell needs sending.
func (h *history) previous(size image.Point) *Grid {
	if h.last.Size != size {
		h.last = Grid{size, resized(h.last.Cells, size.X*size.Y)}
		clear(h.last.Cells)
	}
	return &h.last
}

// resized returns a slice of n elements with any content, reusing the memory of s.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
