package gfx

import (
	"image"
	"strings"
	"unicode"
)

// A Glyph is a character's pixels: a byte for each row, with bit 0 on the left.
type Glyph [8]byte

// A Font draws characters of equal width.
type Font struct {
	Size    image.Point // of a glyph
	Advance image.Point // to the next character, and to the next line
	First   rune        // the character of Glyphs[0]
	Glyphs  []Glyph
	Missing Glyph // stands for any other printable character
}

// ParseGlyphs reads glyphs that are drawn as text, side by side with spaces between, and "#" for
// a lit pixel. A blank line starts the next strip of them.
func ParseGlyphs(art string) []Glyph {
	var glyphs []Glyph
	for strip := range strings.SplitSeq(strings.TrimSpace(art), "\n\n") {
		first := len(glyphs)
		for y, line := range strings.Split(strip, "\n") {
			for i, row := range strings.Fields(line) {
				if y == 0 {
					glyphs = append(glyphs, Glyph{})
				}
				for x, pixel := range row {
					if pixel == '#' {
						glyphs[first+i][y] |= 1 << x
					}
				}
			}
		}
	}
	return glyphs
}

func (f *Font) has(r rune) bool { return r >= f.First && int(r-f.First) < len(f.Glyphs) }

func (f *Font) glyph(r rune) Glyph {
	switch {
	case f.has(r):
		return f.Glyphs[r-f.First]
	case unicode.IsControl(r):
		return Glyph{}
	}
	return f.Missing
}
