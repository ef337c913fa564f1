package paint

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/config"
	"tty8/tui/editor/pane"
	"tty8/tui/video"
	"tty8/tui/widget"
)

// Colours of the marks on a picture.
const (
	Black       console.Color = 0x000000
	White       console.Color = 0xffffff
	cursorColor console.Color = 0xff00ff // which few palettes have
	highlight                 = console.Color(widget.Accent & 0xffffff)
	backdrop                  = console.Color(widget.Backdrop & 0xffffff)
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

// A Picture is pixels with a few characters on top. It is shown as a game's frame would be: as an image where the
// terminal has them, and otherwise in glyphs.
type Picture struct {
	display  *video.Display
	settings *config.Settings
	covered  bool // something will be drawn over it
	isImage  bool // it has been drawn as one, in this drawing of the pane

	scale  scale
	space  image.Point // in cells
	size   image.Point // in pixels
	pixels []console.Color
	chars  []string // for each cell; empty to show its pixels

	// These are made from the above when they are first needed.
	indexed bool
	palette palette
	frame   console.Frame
	cells   []shownCell
}

func newPicture(env pane.Env) *Picture {
	return &Picture{display: video.NewDisplay(env.Terminal), settings: env.Settings}
}

// Reset makes the picture blank, with a pixel for each column of a canvas and two for each row.
func (p *Picture) Reset(c widget.Canvas) {
	p.reset(c, dotScale(1, 1), image.Pt(c.Size().X, 2*c.Size().Y))
}

func (p *Picture) reset(c widget.Canvas, s scale, size image.Point) {
	cells, pixels := c.Size().X*c.Size().Y, size.X*size.Y
	p.scale, p.space, p.size, p.indexed, p.cells = s, c.Size(), size, false, p.cells[:0]
	p.pixels = slices.Grow(p.pixels[:0], pixels)[:pixels]
	p.chars = slices.Grow(p.chars[:0], cells)[:cells]
	clear(p.chars)
	p.Fill(p.Bounds(), backdrop)
}

// Bounds returns the picture's rectangle, in pixels.
func (p *Picture) Bounds() image.Rectangle { return image.Rectangle{Max: p.size} }

// Exact reports whether every pixel is shown, so that a line one pixel thick is clear.
func (p *Picture) Exact() bool { return p.scale.side >= p.scale.pixels }

// Shade gives each pixel of r the colour that f returns for it.
func (p *Picture) Shade(r image.Rectangle, f func(at image.Point, old console.Color) console.Color) {
	for at := range Points(r.Intersect(p.Bounds())) {
		pixel := &p.pixels[at.Y*p.size.X+at.X]
		*pixel = f(at, *pixel)
	}
}

// Fill paints r in one colour.
func (p *Picture) Fill(r image.Rectangle, c console.Color) {
	r = r.Intersect(p.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.pixels[y*p.size.X:][r.Min.X:r.Max.X]
		for x := range row {
			row[x] = c
		}
	}
}

// Tint blends some percent of a colour into r.
func (p *Picture) Tint(r image.Rectangle, c console.Color, percent int) {
	p.Shade(r, func(_ image.Point, old console.Color) console.Color { return Blend(old, c, percent) })
}

// Outline paints the outermost pixels of r in dashes of two colours.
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
