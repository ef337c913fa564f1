package cells

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
)

// A Depth is how colours are encoded.
type Depth uint8

const (
	TrueColor Depth = iota
	Indexed         // for grids that a [Palette] has reduced
)

func (d Depth) style(ink, paper console.Color) tcell.Style {
	return tcell.StyleDefault.Foreground(d.color(ink)).Background(d.color(paper))
}

func (d Depth) color(c console.Color) tcell.Color {
	if d == Indexed {
		return tcell.PaletteColor(paletteIndex(c))
	}
	return tcell.NewHexColor(int32(c))
}

// A Painter puts grids on a tcell screen, touching only the cells that differ from the grid before.
// Its zero value is ready to use.
type Painter struct{ history }

// Paint puts a grid on the screen with its top left at corner.
func (p *Painter) Paint(screen tcell.Screen, corner image.Point, grid *Grid, depth Depth) {
	before := p.previous(grid.Size)
	var last Cell
	for y := range grid.Size.Y {
		painted := before.Row(y)
		for x, cell := range grid.Row(y) {
			if cell != painted[x] {
				painted[x], last = cell, cell.after(last)
				screen.Put(corner.X+x, corner.Y+y, string(last.Glyph), depth.style(last.Ink, last.Paper))
			}
		}
	}
}

// after returns the way to draw c that keeps the colours of the cell before it, if any does.
// A change of colours takes ten times the bytes of a glyph.
func (c Cell) after(last Cell) Cell {
	switch {
	case c.Glyph == blank && c.Paper == last.Paper:
		c.Ink = last.Ink
	case c.Inverse != 0 && c.Ink == last.Paper && c.Paper == last.Ink:
		return c.inverted()
	}
	return c
}
