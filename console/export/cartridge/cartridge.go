// Package cartridge draws the picture of a picture cart: a plastic shell in a colour from the game,
// a sticker with its label and credits, and an edge connector.
package cartridge

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
)

// The margins around the label. With a label of 128x128 they make the picture that PICO-8 expects.
const (
	side, top, bottom = 16, 24, 53
	connectorHeight   = 9
)

// A Design is what tells one cartridge from another.
type Design struct {
	Label                  image.Image
	Title, Author, Machine string
}

// Draw returns the cartridge with a pixel for each of the label's.
func (d Design) Draw() *image.NRGBA {
	label := image.Rectangle{Max: d.Label.Bounds().Size()}.Add(image.Pt(side, top))
	c := canvas{image.NewNRGBA(image.Rect(0, 0, label.Max.X+side, label.Max.Y+bottom))}
	colors := schemeOf(d.Label)
	shell := c.Rect
	shell.Max.Y -= connectorHeight
	c.connector(image.Rect(side+2, shell.Max.Y, shell.Max.X-side-2, c.Rect.Max.Y))
	c.shell(shell, colors)
	c.moulding(shell, d.Machine, colors)
	c.sticker(label, colors)
	draw.Draw(c.NRGBA, label, d.Label, d.Label.Bounds().Min, draw.Src)
	c.credits(image.Rect(label.Min.X, label.Max.Y+7, label.Max.X, label.Max.Y+31), d.Title, d.Author)
	return c.NRGBA
}

// Enlarge returns a cartridge at a size that looks good on a page.
func Enlarge(small *image.NRGBA) *image.NRGBA {
	scale := min(max(720/small.Rect.Dx(), 1), 3)
	large := image.NewNRGBA(image.Rectangle{Max: small.Rect.Max.Mul(scale)})
	canvas{large}.paint(large.Rect, func(p image.Point) (color.NRGBA, bool) { return small.NRGBAAt(p.X/scale, p.Y/scale), true })
	return large
}

type canvas struct{ *image.NRGBA }

func (c canvas) paint(r image.Rectangle, at func(image.Point) (color.NRGBA, bool)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if ink, ok := at(image.Pt(x, y)); ok {
				c.SetNRGBA(x, y, ink)
			}
		}
	}
}

func (c canvas) fill(r image.Rectangle, ink color.NRGBA) { c.rounded(r, 0, ink) }

func (c canvas) rounded(r image.Rectangle, cut int, ink color.NRGBA) {
	c.paint(r, func(p image.Point) (color.NRGBA, bool) { return ink, inRounded(p, r, cut) })
}

// inRounded reports whether a point is in a rectangle with so many pixels cut from each corner.
func inRounded(p image.Point, r image.Rectangle, cut int) bool {
	return p.In(r) && min(p.X-r.Min.X, r.Max.X-1-p.X)+min(p.Y-r.Min.Y, r.Max.Y-1-p.Y) >= cut
}

func box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// shell is lit from the top left. A cut corner and two notches key it to its slot.
func (c canvas) shell(r image.Rectangle, colors scheme) {
	inside := func(p image.Point) bool {
		fromSide, fromBottom := min(p.X, r.Max.X-1-p.X), r.Max.Y-p.Y
		inNotch := fromSide < 3 && fromBottom > 26+fromSide && fromBottom < 42-fromSide
		return inRounded(p, r, 3) && r.Max.X-p.X+p.Y > 12 && !inNotch
	}
	open := func(p image.Point, dx, dy int) bool {
		return !inside(p.Add(image.Pt(dx, 0))) || !inside(p.Add(image.Pt(0, dy)))
	}
	c.paint(r, func(p image.Point) (color.NRGBA, bool) {
		ink := colors.plastic(0)
		switch {
		case open(p, -1, -1) || open(p, 1, 1):
			ink = colors.plastic(-3)
		case open(p, -2, -2):
			ink = colors.plastic(2)
		case open(p, 2, 2) || open(p, 3, 3):
			ink = colors.plastic(-1)
		}
		return ink, inside(p)
	})
}

// moulding is what is pressed into the shell: names, grips and an arrow.
func (c canvas) moulding(shell image.Rectangle, machine string, colors scheme) {
	groove := func(r image.Rectangle) {
		c.fill(r.Add(image.Pt(0, 1)), colors.plastic(1))
		c.fill(r, colors.plastic(-2))
	}
	raised := func(f font, text string, at image.Point, ink color.NRGBA) {
		c.print(f, text, at.Add(image.Pt(0, 1)), colors.plastic(-2))
		c.print(f, text, at, ink)
	}
	const name = "tty8"
	left := side - 4
	raised(bold, name, image.Pt(left, 7), paper)
	left += bold.width(name) + 2
	groove(box(left, 13, 6, 1))
	c.fill(box(left, 7, 5, 7), colors.stripes[0]) // the cursor
	machine = strings.ToUpper(drawable(machine))
	right := shell.Max.X - side - plain.width(machine)
	raised(plain, machine, image.Pt(right, 7), colors.plastic(4))
	for y := 7; y < 14; y += 3 {
		groove(image.Rect(left+11, y, right-6, y+1))
	}
	for y := top; y < top+40; y += 4 {
		groove(box(4, y, 4, 1))
		groove(box(shell.Max.X-8, y, 4, 1))
	}
	for row := range 4 {
		groove(box(shell.Max.X/2-7+2*row, shell.Max.Y-9+row, 14-4*row, 1))
	}
}

func (c canvas) sticker(label image.Rectangle, colors scheme) {
	r := label.Inset(-4)
	r.Max.Y = label.Max.Y + 32
	c.rounded(r.Inset(-1).Add(image.Pt(0, 1)), 3, colors.plastic(1))
	c.rounded(r.Inset(-1), 3, colors.plastic(-2))
	c.rounded(r, 2, paper)
	c.fill(label.Inset(-1), titleInk)
	band := image.Rect(label.Min.X-1, label.Max.Y+2, label.Max.X+1, label.Max.Y+5)
	c.paint(band, func(p image.Point) (color.NRGBA, bool) {
		slanted := p.X - band.Min.X + p.Y - band.Min.Y
		return colors.stripes[slanted*len(colors.stripes)/(band.Dx()+band.Dy())], true
	})
}

// credits prints a title, in bold if there is room, and an author if the title leaves a line.
func (c canvas) credits(r image.Rectangle, title, author string) {
	title, author = drawable(title), drawable(author)
	type line struct {
		font font
		text string
		ink  color.NRGBA
	}
	lines := []line{{bold, title, titleInk}}
	if bold.width(title) > r.Dx() {
		lines[0].font = plain
	}
	if author != "" {
		lines = append(lines, line{plain, "by " + author, authorInk})
	} else if first, rest := bold.wrap(title, r.Dx()); rest != "" {
		lines = []line{{bold, first, titleInk}, {bold, rest, titleInk}}
	}
	const height = 11
	y := r.Min.Y + (r.Dy()-height*len(lines))/2 + 1
	for i, l := range lines {
		text := l.font.shorten(l.text, r.Dx())
		c.print(l.font, text, image.Pt(r.Min.X+(r.Dx()-l.font.width(text))/2, y+i*height), l.ink)
	}
}

func (c canvas) connector(r image.Rectangle) {
	const pitch = 6
	board := r
	board.Min.Y -= 4 // its upper corners are under the shell
	c.rounded(board, 2, rgb(0x0c241c))
	c.rounded(board.Inset(1), 1, rgb(0x1c5440))
	pins := (r.Dx() - 6) / pitch
	for i := range pins {
		pin := box(r.Min.X+(r.Dx()-pins*pitch+2)/2+i*pitch, r.Min.Y, 4, r.Dy()-2)
		c.fill(pin, rgb(0xe0a838))
		c.fill(box(pin.Min.X, pin.Min.Y, 1, pin.Dy()), rgb(0xfce490))
		c.fill(box(pin.Min.X, pin.Min.Y, pin.Dx(), 2), rgb(0x845c20)) // the shell's shadow
	}
}
