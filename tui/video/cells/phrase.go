package cells

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"tty8/console"
)

// A run is the part of one of a frame's texts that is on the screen.
type run struct {
	source  int // its index in the frame's text, which is higher for a newer one
	text    string
	bounds  image.Rectangle
	advance int // pixels from one letter to the next
	phrase  int // the index of the phrase that it is part of
	offset  int // letters from the start of that phrase
	shadow  bool
}

// A phrase is runs that touch each other along a line, and are read as one.
type phrase struct {
	bounds image.Rectangle // in pixels
	length int             // in letters
	last   *run            // the one that starts furthest right

	at     image.Point // its first cell
	placed bool        // or else there was no space, and it stays as pixels
}

// findPhrases gathers into phrases the frame's text that cannot stay as pixels.
func (c *captioner) findPhrases(frame *console.Frame, at Placement) {
	c.runs, c.phrases = c.runs[:0], c.phrases[:0]
	for i := range frame.Text {
		if r, ok := visibleRun(frame, i); ok && !r.staysAsPixels(frame, at) {
			c.runs = append(c.runs, r)
		}
	}
	// A shadow takes the place of the text that casts it, so that it joins the same phrase.
	for i := len(c.runs) - 1; i >= 0; i-- {
		r := &c.runs[i]
		casts := func(newer run) bool {
			return frame.Text[r.source].IsShadowOf(&frame.Text[newer.source]) && !newer.shadow
		}
		if newer := slices.IndexFunc(c.runs[i+1:], casts); newer >= 0 {
			front := &c.runs[i+1+newer]
			r.text, r.bounds, r.shadow = front.text, front.bounds, true
		}
	}
	slices.SortStableFunc(c.runs, func(a, b run) int { return cmp.Compare(a.bounds.Min.X, b.bounds.Min.X) })
	for i := range c.runs {
		c.join(&c.runs[i])
	}
}

// visibleRun returns the letters of a text that are mostly on the screen, if a terminal can show them.
func visibleRun(frame *console.Frame, source int) (run, bool) {
	text := &frame.Text[source]
	middle := (text.Bounds.Min.Y + text.Bounds.Max.Y) / 2
	if text.String == "" || middle < 0 || middle >= frame.Height || strings.ContainsFunc(text.String, isIrregular) {
		return run{}, false
	}
	r := run{source: source, text: text.String, bounds: text.Bounds}
	r.advance = max(text.Bounds.Dx()/utf8.RuneCountInString(text.String), 1)
	for r.text != "" && r.bounds.Min.X+r.advance/2 <= 0 {
		_, size := utf8.DecodeRuneInString(r.text)
		r.text, r.bounds.Min.X = r.text[size:], r.bounds.Min.X+r.advance
	}
	for r.text != "" && r.bounds.Max.X-r.advance/2 > frame.Width {
		_, size := utf8.DecodeLastRuneInString(r.text)
		r.text, r.bounds.Max.X = r.text[:len(r.text)-size], r.bounds.Max.X-r.advance
	}
	return r, r.text != ""
}

// isIrregular reports whether a character does not fill exactly one cell.
func isIrregular(r rune) bool {
	return !unicode.IsPrint(r) || r >= utf8.RuneSelf && uniseg.StringWidth(string(r)) != 1
}

// staysAsPixels reports whether a run is better left in the picture: its pixels are large enough to
// read, or nearly so and the terminal's letters would take only a third of its width.
func (r *run) staysAsPixels(frame *console.Frame, at Placement) bool {
	dots := at.dots
	if at.Tiling == Quadrants {
		dots.Y /= 2 // Its glyphs can put an edge anywhere, but have at most two stripes.
	}
	if 10*dots.X >= 9*frame.Width && 10*dots.Y >= 9*frame.Height {
		return true
	}
	const minHeight = 4 // in dots; no letter can be made out in fewer
	return r.advance*at.Area.Dx() >= 3*frame.Width && r.bounds.Dy()*dots.Y >= minHeight*frame.Height
}

// join adds a run to the phrase that it continues, or starts one. Runs come from left to right.
func (c *captioner) join(r *run) {
	r.phrase = slices.IndexFunc(c.phrases, func(p phrase) bool {
		return p.last.advance == r.advance && 2*(r.bounds.Min.X-p.bounds.Max.X) < r.advance &&
			2*abs(r.bounds.Min.Y-p.last.bounds.Min.Y) <= r.bounds.Dy()
	})
	if r.phrase < 0 {
		r.phrase = len(c.phrases)
		c.phrases = append(c.phrases, phrase{last: r})
	}
	p := &c.phrases[r.phrase]
	r.offset = p.last.offset + divRound(r.bounds.Min.X-p.last.bounds.Min.X, r.advance)
	p.bounds, p.last = p.bounds.Union(r.bounds), r
	p.length = max(p.length, r.offset+utf8.RuneCountInString(r.text))
}

func abs(n int) int { return max(n, -n) }
