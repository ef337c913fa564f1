package carts

import (
	"bytes"
	"image"
	"slices"
)

// A Grid is a rectangle of bytes: the pixels of a picture, or the cells of a map.
// Like a slice, a copy of a Grid shares its cells.
type Grid struct {
	Width, Height int
	Cells         []byte // row by row
}

// NewGrid returns a grid of zeros.
func NewGrid(width, height int) Grid {
	return Grid{width, height, make([]byte, width*height)}
}

// Bounds returns the grid's rectangle, which starts at 0, 0.
func (g Grid) Bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(g.Width, g.Height)}
}

// At returns the cell at x, y, or 0 outside the grid.
func (g Grid) At(x, y int) byte {
	if !image.Pt(x, y).In(g.Bounds()) {
		return 0
	}
	return g.Cells[y*g.Width+x]
}

// Set changes the cell at x, y. Outside the grid it does nothing.
func (g Grid) Set(x, y int, value byte) {
	if image.Pt(x, y).In(g.Bounds()) {
		g.Cells[y*g.Width+x] = value
	}
}

// Row returns the cells of row y, which must be in the grid.
func (g Grid) Row(y int) []byte { return g.Cells[y*g.Width:][:g.Width] }

// Extent returns the least width and height that hold every cell that is not 0.
func (g Grid) Extent() image.Point {
	var extent image.Point
	for y := range g.Height {
		if width := len(bytes.TrimRight(g.Row(y), "\x00")); width > 0 {
			extent = image.Pt(max(extent.X, width), y+1)
		}
	}
	return extent
}

// CopyFrom copies into g's top left corner as much of src as fits.
func (g Grid) CopyFrom(src Grid) {
	for y := range min(g.Height, src.Height) {
		copy(g.Row(y), src.Row(y))
	}
}

// Clone returns a grid with its own copy of the cells.
func (g Grid) Clone() Grid {
	g.Cells = slices.Clone(g.Cells)
	return g
}

// Equal reports whether [Grid.At] agrees everywhere, whatever the two sizes.
func (g Grid) Equal(other Grid) bool {
	extent := g.Extent()
	if extent != other.Extent() {
		return false
	}
	for y := range extent.Y {
		if !bytes.Equal(g.Row(y)[:extent.X], other.Row(y)[:extent.X]) {
			return false
		}
	}
	return true
}
