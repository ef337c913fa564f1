package video

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
)

// A Painter puts grids on a tcell screen. Its zero value is ready to use.
type Painter struct {
	palette palette
}

// Paint draws the grid with its top left at corner, touching only the cells that look different.
func (p *Painter) Paint(screen tcell.Screen, corner image.Point, grid *Grid) {
	color := trueColor
	if screen.Colors() <= 256 {
		color = p.palette.nearest
	}
	var last stroke
	for i, cell := range grid.Cells {
		x, y := corner.X+i%grid.Size.X, corner.Y+i/grid.Size.X
		next := stroke{cell.Glyph, color(cell.Ink), color(cell.Paper)}
		if glyph, style, _ := screen.Get(x, y); !next.looksLike(glyph, style) {
			last = next.after(last)
			screen.Put(x, y, last.glyph, last.style())
		}
	}
}

func trueColor(c console.Color) tcell.Color { return tcell.NewHexColor(int32(c)) }

// A stroke is a cell in the screen's colours.
type stroke struct {
	glyph      string
	ink, paper tcell.Color
}

func (s stroke) style() tcell.Style {
	return tcell.StyleDefault.Foreground(s.ink).Background(s.paper)
}

// inverse returns the other way to draw the same thing, if there is one.
func (s stroke) inverse() stroke {
	if s.glyph == upperHalf {
		return stroke{lowerHalf, s.paper, s.ink}
	}
	return s
}

func (s stroke) looksLike(glyph string, style tcell.Style) bool {
	if glyph != s.glyph {
		s = s.inverse()
	}
	if glyph == blank {
		style = style.Foreground(s.ink) // which does not show
	}
	return glyph == s.glyph && style == s.style()
}

// after returns the way to draw s that keeps the colours of the stroke before it, if any does.
// A change of colours takes ten times the bytes of a glyph.
func (s stroke) after(last stroke) stroke {
	switch {
	case s.glyph == blank && s.paper == last.paper:
		s.ink = last.ink
	case s.ink == last.paper && s.paper == last.ink:
		return s.inverse()
	}
	return s
}
