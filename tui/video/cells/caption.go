package cells

import (
	"cmp"
	"image"
	"slices"

	"tty8/console"
)

// A captioner swaps printed text, which does not survive scaling, for the terminal's own letters.
// Its steps are layOut, erase, and print once the picture is drawn.
type captioner struct {
	runs    []run
	phrases []phrase
	order   []*phrase
	slots   []slot
	erased  console.Frame // has its own pixels, and shares the rest with the frame
}

// erase returns the frame with what was under the text that has found a place.
func (c *captioner) erase(frame *console.Frame) *console.Frame {
	c.runs = slices.DeleteFunc(c.runs, func(r run) bool { return !c.phrases[r.phrase].placed })
	if len(c.runs) == 0 {
		return frame
	}
	slices.SortFunc(c.runs, func(a, b run) int { return cmp.Compare(a.source, b.source) })

	pixels := append(c.erased.Pixels[:0], frame.Pixels...)
	c.erased = *frame
	c.erased.Pixels = pixels
	for _, r := range slices.Backward(c.runs) {
		text := &frame.Text[r.source]
		visible := text.Bounds.Intersect(image.Rect(0, 0, frame.Width, frame.Height))
		for y := visible.Min.Y; y < visible.Max.Y; y++ {
			under := text.Under[(y-text.Bounds.Min.Y)*text.Bounds.Dx():]
			for x := visible.Min.X; x < visible.Max.X; x++ {
				// A pixel of another colour is of something drawn since, and stays.
				if pixel := &pixels[y*frame.Width+x]; *pixel == text.Color {
					*pixel = under[x-text.Bounds.Min.X]
				}
			}
		}
	}
	return &c.erased
}

// print writes the runs over the picture, oldest first.
func (c *captioner) print(grid *Grid) {
	frame := &c.erased
	for _, r := range c.runs {
		if r.shadow {
			continue
		}
		y := (r.bounds.Min.Y + r.bounds.Max.Y) / 2
		color := frame.Palette(y)[frame.Text[r.source].Color]
		at := c.phrases[r.phrase].at
		cells := grid.Row(at.Y)[at.X+r.offset:]
		x := r.bounds.Min.X + r.advance/2
		for _, letter := range r.text {
			if letter != blank || cells[0].isPicture() {
				behind := frame.At(min(max(x, 0), frame.Width-1), y)
				cells[0] = Cell{Glyph: letter}.colored(legible(color, cells[0].colorNearest(behind)))
			}
			cells, x = cells[1:], x+r.advance
		}
	}
}

// isPicture reports whether the cell is not a letter.
func (c Cell) isPicture() bool {
	return c.Glyph == blank || c.Inverse != 0 || '▀' <= c.Glyph && c.Glyph <= '▟'
}

// colorNearest returns the paper for a letter that takes the cell's place. On the edge of a panel
// that is the side that the letter was printed on, and not a mixture of the two.
func (c Cell) colorNearest(behind console.Color) console.Color {
	if c.isPicture() && distance(c.Ink, behind) < distance(c.Paper, behind) {
		return c.Ink
	}
	return c.Paper
}
