package gfx

import (
	"bytes"
	"encoding/binary"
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
	frame.Pixels = appendColors(frame.Pixels[:0], c.screen.Cells, c.colorMask)
	c.printed.Show(c.screen, c.colorMask, frame)
}

// Show writes the text that can still be seen on the screen into frame. Colours keep the bits of mask.
func (l *TextLog) Show(screen carts.Grid, mask byte, frame *console.Frame) {
	l.removeIf(func(run *TextRun, newer []*TextRun) bool { return !run.legible(screen) && !run.shadows(newer) })
	frame.Text = slices.Grow(frame.Text[:0], len(l.runs))[:len(l.runs)]
	for i, run := range l.runs {
		under := appendColors(frame.Text[i].Under[:0], run.Under, mask)
		frame.Text[i] = run.Text
		frame.Text[i].Under = under
	}
}

// appendColors wraps the pixels into the palette, as a cart may have poked any byte.
func appendColors(dst, pixels []byte, mask byte) []byte {
	dst = append(dst, pixels...)
	added := dst[len(dst)-len(pixels):]
	for wide := repeated(mask); len(added) >= wordSize; added = added[wordSize:] {
		binary.LittleEndian.PutUint64(added, binary.LittleEndian.Uint64(added)&wide)
	}
	for i := range added {
		added[i] &= mask
	}
	return dst
}

// A TextLog records the text printed on a screen, so that a terminal can show it as characters. It
// checks the pixels to see whether text is still visible, so other drawing costs nothing extra and
// writes to screen memory count too.
type TextLog struct {
	runs  []*TextRun // oldest first
	spare []*TextRun // removed runs, kept to reuse their buffers
}

// A TextRun is one line of text in a [TextLog].
type TextRun struct {
	console.Text
	lit []int32 // where in the screen's cells its glyphs were drawn
}

// Add logs a run that is about to be drawn.
func (l *TextLog) Add(screen carts.Grid, text string, bounds image.Rectangle, color byte) *TextRun {
	if len(l.runs) == MaxRuns {
		l.spare = append(l.spare, l.runs[0])
		l.runs = slices.Delete(l.runs, 0, 1)
	}
	if len(l.spare) == 0 {
		l.spare = append(l.spare, new(TextRun))
	}
	run := l.spare[len(l.spare)-1]
	l.spare = l.spare[:len(l.spare)-1]

	size := bounds.Dx() * bounds.Dy()
	run.String, run.Bounds, run.Color, run.lit = text, bounds, color, run.lit[:0]
	run.Under = slices.Grow(run.Under[:0], size)[:size]
	clear(run.Under)
	run.copyBackground(screen, image.Point{})

	// Check the runs beneath now, before the new glyphs set the same pixels again.
	l.removeIf(func(old *TextRun, newer []*TextRun) bool {
		if !old.Bounds.Overlaps(bounds) {
			return false
		}
		// The passes of an outline can fill their bounds, and so not stand out.
		outline := old.IsShadowOf(&run.Text) && old.intact(screen)
		if !outline && !old.legible(screen) && !old.shadows(newer) {
			return true
		}
		replaced := old.Bounds.In(bounds)
		if replaced {
			run.copyBackground(old.under(), old.Bounds.Min)
		}
		return replaced
	})
	l.runs = append(l.runs, run)
	return run
}

// Scroll moves the text up by some rows of a screen of a width, as its pixels have been.
func (l *TextLog) Scroll(rows, width int) {
	l.removeIf(func(run *TextRun, _ []*TextRun) bool {
		run.Bounds = run.Bounds.Sub(image.Pt(0, rows))
		for i := range run.lit {
			run.lit[i] -= int32(rows * width)
		}
		return run.Bounds.Min.Y < 0
	})
}

// Clear forgets all text.
func (l *TextLog) Clear() { l.removeIf(func(*TextRun, []*TextRun) bool { return true }) }

// removeIf asks about each run from the newest back, giving it the newer ones that are kept.
func (l *TextLog) removeIf(gone func(run *TextRun, newer []*TextRun) bool) {
	kept := len(l.runs)
	for _, run := range slices.Backward(l.runs) {
		if gone(run, l.runs[kept:]) {
			run.String = "" // it may be a slice of a huge string
			l.spare = append(l.spare, run)
			continue
		}
		kept--
		l.runs[kept] = run
	}
	l.runs = slices.Delete(l.runs, 0, kept)
}

// shadows reports whether the run is the shadow of a newer one. However much of it that one
// covers, the two must be erased together.
func (r *TextRun) shadows(newer []*TextRun) bool {
	return slices.ContainsFunc(newer, func(front *TextRun) bool { return r.IsShadowOf(&front.Text) })
}

// MarkPixel records that the run has drawn the pixel at an offset in the screen. A nil run ignores it.
func (r *TextRun) MarkPixel(offset int) {
	if r != nil {
		r.lit = append(r.lit, int32(offset))
	}
}

func (r *TextRun) under() carts.Grid {
	return carts.Grid{Width: r.Bounds.Dx(), Height: r.Bounds.Dy(), Cells: r.Under}
}

// copyBackground copies the part of src that the run overlaps into its background. src begins at origin.
func (r *TextRun) copyBackground(src carts.Grid, origin image.Point) {
	overlap := r.Bounds.Intersect(src.Bounds().Add(origin))
	from, to := overlap.Sub(origin), overlap.Sub(r.Bounds.Min)
	for y := range overlap.Dy() {
		copy(r.under().Row(to.Min.Y + y)[to.Min.X:], src.Row(from.Min.Y + y)[from.Min.X:from.Max.X])
	}
}

// intact reports whether most of the run's pixels still have its colour.
func (r *TextRun) intact(screen carts.Grid) bool {
	count := 0
	for _, offset := range r.lit {
		if screen.Cells[offset] == r.Color {
			count++
		}
	}
	return count*2 > len(r.lit)
}

// legible reports whether the run is intact, and stands out.
func (r *TextRun) legible(screen carts.Grid) bool {
	if !r.intact(screen) {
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
