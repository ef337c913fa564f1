package paint

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/widget"
)

// Colours of the marks on a picture.
const (
	Black     console.Color = 0x000000
	White     console.Color = 0xffffff
	highlight               = console.Color(widget.Accent & 0xffffff)
	backdrop                = console.Color(widget.Backdrop & 0xffffff)
)

// Blend moves a colour some percent of the way to another.
func Blend(from, to console.Color, percent int) (mix console.Color) {
	for shift := 0; shift < 24; shift += 8 {
		a, b := int(from>>shift&0xff), int(to>>shift&0xff)
		mix |= console.Color(a+(b-a)*percent/100) << shift
	}
	return mix
}

// Contrast returns black or white, whichever shows better on c.
func Contrast(c console.Color) console.Color {
	if r, g, b := c.RGB(); 77*int(r)+150*int(g)+29*int(b) > 135<<8 {
		return Black
	}
	return White
}

// TerminalColor returns c as tcell has it.
func TerminalColor(c console.Color) tcell.Color { return tcell.NewHexColor(int32(c)) }

// A Picture is square dots, one to a column and two to a row, with characters on top in places.
type Picture struct {
	size  image.Point // in dots
	dots  []console.Color
	chars []string // for each cell; empty to show its dots
}

// Reset makes the picture blank, and as large as a canvas.
func (p *Picture) Reset(c widget.Canvas) {
	cells := c.Size().X * c.Size().Y
	p.size = image.Pt(c.Size().X, 2*c.Size().Y)
	p.dots = slices.Grow(p.dots[:0], 2*cells)[:2*cells]
	p.chars = slices.Grow(p.chars[:0], cells)[:cells]
	clear(p.chars)
	p.Fill(p.Bounds(), backdrop)
}

// Bounds returns the picture's rectangle, in dots.
func (p *Picture) Bounds() image.Rectangle { return image.Rectangle{Max: p.size} }

// Shade gives each dot of r the colour that f returns for it.
func (p *Picture) Shade(r image.Rectangle, f func(at image.Point, old console.Color) console.Color) {
	for at := range Points(r.Intersect(p.Bounds())) {
		dot := &p.dots[at.Y*p.size.X+at.X]
		*dot = f(at, *dot)
	}
}

// Fill paints r in one colour.
func (p *Picture) Fill(r image.Rectangle, c console.Color) {
	p.Shade(r, func(image.Point, console.Color) console.Color { return c })
}

// Tint blends some percent of a colour into r.
func (p *Picture) Tint(r image.Rectangle, c console.Color, percent int) {
	p.Shade(r, func(_ image.Point, old console.Color) console.Color { return Blend(old, c, percent) })
}

// Outline paints the outermost dots of r in dashes of two colours.
func (p *Picture) Outline(r image.Rectangle, dash, gap console.Color) {
	inside := r.Inset(1)
	p.Shade(r, func(at image.Point, old console.Color) console.Color {
		switch {
		case at.In(inside):
			return old
		case (at.X+at.Y)&2 == 0:
			return dash
		}
		return gap
	})
}

// Write puts narrow, printable characters in the cells from the one that holds a dot.
func (p *Picture) Write(at image.Point, text string) {
	for i, char := range text {
		if at.In(p.Bounds()) {
			p.chars[at.Y/2*p.size.X+at.X] = text[i : i+len(string(char))]
		}
		at.X++
	}
}

// Cursor marks a square in a way that shows on every colour, and leaves its middle in view.
func (p *Picture) Cursor(r image.Rectangle) {
	if r.Dy() <= 2 {
		p.Write(r.Min, "[]")
		return
	}
	left, right, top, bottom := r.Min.X, r.Max.X-1, r.Min.Y, r.Max.Y-1
	p.Write(image.Pt(left, top), "┏")
	p.Write(image.Pt(right, top), "┓")
	p.Write(image.Pt(left, bottom), "┗")
	p.Write(image.Pt(right, bottom), "┛")
}

// Draw shows the picture on the canvas that it was reset for.
func (p *Picture) Draw(c widget.Canvas) {
	// Making a style costs more than comparing colours, and neighbours are mostly alike.
	var style tcell.Style
	var styled [2]tcell.Color
	for y := range p.size.Y / 2 {
		upper, lower, chars := p.dots[2*y*p.size.X:], p.dots[(2*y+1)*p.size.X:], p.chars[y*p.size.X:]
		for x := range p.size.X {
			char, paper, ink := chars[x], upper[x], lower[x]
			switch {
			case char != "":
				paper = Blend(paper, ink, 50)
				ink = Contrast(paper)
			case paper == ink:
				char = " "
			default:
				char = "▄" // not "▀", above which many fonts leave a line of the background
			}
			if colors := [2]tcell.Color{TerminalColor(paper), TerminalColor(ink)}; colors != styled {
				style, styled = tcell.StyleDefault.Background(colors[0]).Foreground(colors[1]), colors
			}
			c.Put(x, y, char, style)
		}
	}
}
