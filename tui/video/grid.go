package video

import (
	"image"
	"slices"

	"tty8/console"
)

// The glyphs of a picture. The full block is not one of them: xterm draws it with stripes.
const (
	blank     = " "
	upperHalf = "▀"
	lowerHalf = "▄"
)

// A Cell is a glyph in ink on paper. A blank's ink is the colour of its paper.
type Cell struct {
	Glyph      string
	Ink, Paper console.Color
}

func halves(top, bottom console.Color) Cell {
	if top == bottom {
		return Cell{blank, top, top}
	}
	return Cell{upperHalf, top, bottom}
}

// A Grid is a picture as terminal cells.
type Grid struct {
	Size  image.Point // in cells
	Cells []Cell      // row by row
}

// SharpSize returns the fewest cells that show every pixel of a frame.
func SharpSize(frame *console.Frame) image.Point {
	return image.Pt(frame.Width, (frame.Height+1)/2)
}

// Render makes the grid size cells large, with the whole frame in its middle and border around
// it. The frame is enlarged by whole steps if it fits, and otherwise scaled down until it does.
func (g *Grid) Render(frame *console.Frame, size image.Point, border console.Color) {
	g.Size = size
	g.Cells = slices.Grow(g.Cells[:0], size.X*size.Y)
	picture := place(frame, image.Pt(size.X, 2*size.Y))
	for y := range size.Y {
		for x := range size.X {
			g.Cells = append(g.Cells, halves(picture.at(x, 2*y, border), picture.at(x, 2*y+1, border)))
		}
	}
}

// Dim fades the grid most of the way to a colour, to set off whatever is drawn over it.
func (g *Grid) Dim(toward console.Color) {
	// Two bits are dropped from each channel so that none carries into the next.
	quarter := func(c console.Color) console.Color { return c >> 2 & 0x3f3f3f }
	dim := func(c console.Color) console.Color {
		if c == toward {
			return c
		}
		return quarter(c) + 3*quarter(toward)
	}
	for i, cell := range g.Cells {
		g.Cells[i] = Cell{cell.Glyph, dim(cell.Ink), dim(cell.Paper)}
	}
}
