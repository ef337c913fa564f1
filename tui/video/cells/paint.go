package cells

import (
	"image"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
)

// A Depth is how a terminal is told of colours.
type Depth uint8

// The depths.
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

// Paint puts a grid on a screen with its top left at corner, touching only the cells that differ.
func Paint(screen tcell.Screen, corner image.Point, grid *Grid, depth Depth) {
	var last Cell
	for y := range grid.Size.Y {
		for x, cell := range grid.Row(y) {
			if text, style, _ := screen.Get(corner.X+x, corner.Y+y); !cell.looksLike(text, style, depth) {
				last = cell.after(last)
				screen.Put(corner.X+x, corner.Y+y, string(last.Glyph), depth.style(last.Ink, last.Paper))
			}
		}
	}
}

func (c Cell) looksLike(text string, style tcell.Style, depth Depth) bool {
	glyph, size := utf8.DecodeRuneInString(text)
	switch glyph {
	case c.Inverse:
		c = c.inverted()
	case blank:
		style = style.Foreground(depth.color(c.Ink)) // which does not show
	}
	return glyph == c.Glyph && size == len(text) && style == depth.style(c.Ink, c.Paper)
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
