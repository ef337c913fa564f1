package gfx

import (
	"image"
	"strings"
	"unicode/utf8"
)

// Print draws text with its top left corner at a point, and a new line for each "\n".
// It returns the bottom right corner of the space that the text takes.
func (c *Canvas) Print(font *Font, text string, at image.Point, color byte) (end image.Point) {
	end = at
	for line := range strings.SplitSeq(text, "\n") {
		c.printLine(font, line, image.Pt(at.X, end.Y).Sub(c.Camera), c.swapped(color))
		end.X = max(end.X, at.X+utf8.RuneCountInString(line)*font.Advance.X)
		end.Y += font.Advance.Y
	}
	return end
}

// printLine draws the characters that reach the clip. Those that the font has are logged, in runs;
// others might be of any width in a terminal, or be control codes.
func (c *Canvas) printLine(font *Font, line string, at image.Point, color byte) {
	if at.Y >= c.clip.Max.Y || at.Y+font.Size.Y <= c.clip.Min.Y || c.clip.Empty() {
		return
	}
	for line != "" && at.X+font.Size.X <= c.clip.Min.X {
		_, size := utf8.DecodeRuneInString(line)
		line, at.X = line[size:], at.X+font.Advance.X
	}
	for line != "" && at.X < c.clip.Max.X {
		text, width := font.leadingRun(line, c.clip.Max.X-at.X)
		if text == "" {
			r, size := utf8.DecodeRuneInString(line)
			c.glyph(font.glyph(r), at, color, nil)
			line, at.X = line[size:], at.X+font.Advance.X
			continue
		}
		run := c.printed.Add(c.screen, text, Box(at, image.Pt(width, font.Size.Y)), color)
		for _, r := range text {
			c.glyph(font.glyph(r), at, color, run)
			at.X += font.Advance.X
		}
		line = line[len(text):]
	}
}

// leadingRun returns the characters at the start of line that the font has, up to the last that
// begins within room pixels, and their width.
func (f *Font) leadingRun(line string, room int) (text string, width int) {
	for i, r := range line {
		if width >= room || !f.has(r) {
			return line[:i], width
		}
		width += f.Advance.X
	}
	return line, width
}

// glyph draws in screen pixels, and tells run, if there is one, which pixels it lit.
func (c *Canvas) glyph(g Glyph, at image.Point, color byte, run *TextRun) {
	for dy, bits := range g {
		for p := at.Add(image.Pt(0, dy)); bits != 0; p.X, bits = p.X+1, bits>>1 {
			if bits&1 == 0 || !p.In(c.clip) {
				continue
			}
			offset := p.Y*c.screen.Width + p.X
			c.screen.Cells[offset] = color
			run.MarkPixel(offset)
		}
	}
}
