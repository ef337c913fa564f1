package paint

import (
	"image"

	"tty8/console"
)

// The size of a glyph in an image, in pixels.
const glyphWidth, glyphHeight = 3, 5

// glyph returns the pixels of a digit or a role's mark: an octal digit for each row.
func glyph(char rune) uint16 {
	if '0' <= char && char <= '9' {
		return [...]uint16{0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717}[char-'0']
	}
	return map[rune]uint16{'#': 0o57575, '!': 0o22202, 'G': 0o34553, '$': 0o27672, 'D': 0o65556, 'E': 0o74647, 'S': 0o34216}[char]
}

// Write puts narrow, printable characters at the top left of a box. An image can show only those that [glyph] has.
func (p *Picture) Write(box image.Rectangle, text string) {
	if !p.scale.mode.IsImage() {
		p.putText(p.scale.cellsIn(box).Min, text)
		return
	}
	corner := box.Min
	if !corner.In(p.Bounds()) {
		return
	}
	ink := Contrast(p.pixels[corner.Y*p.size.X+corner.X])
	for _, char := range text {
		bits := glyph(char)
		p.Shade(image.Rect(0, 0, glyphWidth, glyphHeight).Add(corner), func(at image.Point, old console.Color) console.Color {
			at = at.Sub(corner)
			if bits>>(glyphWidth*(glyphHeight-at.Y)-at.X-1)&1 == 0 {
				return old
			}
			return ink
		})
		corner.X += glyphWidth + 1
	}
}

// Label writes digits in the middle of a box, if they fit.
func (p *Picture) Label(box image.Rectangle, digits string) {
	if p.scale.mode.IsImage() {
		if spare := box.Size().Sub(image.Pt(len(digits)*(glyphWidth+1)-1, glyphHeight)); spare.X >= 0 {
			p.Write(box.Add(spare.Div(2)), digits)
		}
	} else if cells := p.scale.cellsIn(box); len(digits) <= cells.Dx() {
		p.putText(cells.Min.Add(image.Pt((cells.Dx()-len(digits)+1)/2, cells.Dy()/2)), digits)
	}
}

// Cursor marks a square in a way that shows on every colour, and leaves its middle in view.
func (p *Picture) Cursor(box image.Rectangle) {
	cells := p.scale.cellsIn(box)
	left, right, top, bottom := cells.Min.X, cells.Max.X-1, cells.Min.Y, cells.Max.Y-1
	switch {
	case !box.Overlaps(p.Bounds()):
	case p.scale.mode.IsImage():
		p.Outline(box, cursorColor, Black)
	case top == bottom:
		p.putText(image.Pt(left, top), "[")
		p.putText(image.Pt(right, top), "]")
	default:
		p.putText(image.Pt(left, top), "┏")
		p.putText(image.Pt(right, top), "┓")
		p.putText(image.Pt(left, bottom), "┗")
		p.putText(image.Pt(right, bottom), "┛")
	}
}

func (p *Picture) putText(cell image.Point, text string) {
	for i, char := range text {
		if cell.In(image.Rectangle{Max: p.space}) {
			p.chars[cell.Y*p.space.X+cell.X] = text[i : i+len(string(char))]
		}
		cell.X++
	}
}
