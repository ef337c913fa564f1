package gfx

import (
	"bytes"
	"image"
	"slices"

	"tty8/carts"
	"tty8/console"
)

// MaxRuns is how many runs of printed text a canvas remembers. Older ones are just pixels.
const MaxRuns = 512

// Show writes the screen, and the printed text that can still be seen on it, into frame, reusing
// its memory. The palettes are left to the caller.
func (c *Canvas) Show(frame *console.Frame) {
	frame.Width, frame.Height = c.screen.Width, c.screen.Height
	frame.Pixels = c.appendColors(frame.Pixels[:0], c.screen.Cells)

	c.printed.forget(func(run *textRun) bool { return !run.legible(c.screen) })
	frame.Text = slices.Grow(frame.Text[:0], len(c.printed.runs))[:len(c.printed.runs)]
	for i, run := range c.printed.runs {
		under := c.appendColors(frame.Text[i].Under[:0], run.Under)
		frame.Text[i] = run.Text
		frame.Text[i].Under = under
	}
}

// appendColors wraps the pixels into the palette, as a cart may have poked any byte.
func (c *Canvas) appendColors(dst, pixels []byte) []byte {
	dst = append(dst, pixels...)
	added, mask := dst[len(dst)-len(pixels):], c.colorMask
	for i := range added {
		added[i] &= mask
	}
	return dst
}

// A textLog remembers what was printed. It judges by the screen's pixels whether that is still
// there, so other drawing pays nothing for it, and writes to screen memory count too.
type textLog struct {
	runs  []*textRun // oldest first
	spare []*textRun // forgotten, and kept for their buffers
}

type textRun struct {
	console.Text
	lit []int32 // where in the screen's cells its glyphs were drawn
}

// add logs a run that is about to be drawn.
func (l *textLog) add(screen carts.Grid, text string, bounds image.Rectangle, color byte) *textRun {
	if len(l.runs) == MaxRuns {
		l.spare = append(l.spare, l.runs[0])
		l.runs = slices.Delete(l.runs, 0, 1)
	}
	if len(l.spare) == 0 {
		l.spare = append(l.spare, new(textRun))
	}
	run := l.spare[len(l.spare)-1]
	l.spare = l.spare[:len(l.spare)-1]

	size := bounds.Dx() * bounds.Dy()
	run.String, run.Bounds, run.Color, run.lit = text, bounds, color, run.lit[:0]
	run.Under = slices.Grow(run.Under[:0], size)[:size]
	clear(run.Under)
	run.keepUnder(screen, image.Point{})

	// Judge the runs beneath now, before the new glyphs light the same pixels again.
	l.forget(func(old *textRun) bool {
		if !old.Bounds.Overlaps(bounds) {
			return false
		}
		if !old.legible(screen) {
			return true
		}
		replaced := old.Bounds.In(bounds)
		if replaced {
			run.keepUnder(old.under(), old.Bounds.Min)
		}
		return replaced
	})
	l.runs = append(l.runs, run)
	return run
}

func (l *textLog) clear() { l.forget(func(*textRun) bool { return true }) }

func (l *textLog) forget(gone func(*textRun) bool) {
	l.runs = slices.DeleteFunc(l.runs, func(run *textRun) bool {
		if !gone(run) {
			return false
		}
		run.String = "" // it may be a slice of a huge string
		l.spare = append(l.spare, run)
		return true
	})
}

func (r *textRun) under() carts.Grid {
	return carts.Grid{Width: r.Bounds.Dx(), Height: r.Bounds.Dy(), Cells: r.Under}
}

// keepUnder takes as the run's background what it overlaps of src, whose corner is at origin.
func (r *textRun) keepUnder(src carts.Grid, origin image.Point) {
	overlap := r.Bounds.Intersect(src.Bounds().Add(origin))
	from, to := overlap.Sub(origin), overlap.Sub(r.Bounds.Min)
	for y := range overlap.Dy() {
		copy(r.under().Row(to.Min.Y + y)[to.Min.X:], src.Row(from.Min.Y + y)[from.Min.X:from.Max.X])
	}
}

// legible reports whether most of the run's pixels still have its colour, and stand out.
func (r *textRun) legible(screen carts.Grid) bool {
	intact := 0
	for _, offset := range r.lit {
		if screen.Cells[offset] == r.Color {
			intact++
		}
	}
	if intact*2 <= len(r.lit) {
		return false
	}
	visible := r.Bounds.Intersect(screen.Bounds())
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		if bytes.Count(screen.Row(y)[visible.Min.X:visible.Max.X], []byte{r.Color}) < visible.Dx() {
			return true
		}
	}
	return false
}
