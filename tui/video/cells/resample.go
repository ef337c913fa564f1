package cells

import (
	"image"

	"tty8/console"
)

// A resampler stretches a frame over a field of dots, mixing the pixels under each by how much of
// it they cover. Mixing amounts of light would be truer, but washes out the dark outlines that
// make sprites readable.
type resampler struct {
	frame        *console.Frame
	across, down axis
	mixed        []sum // the rows of pixels under one row of dots
}

// reset prepares a field of dots, of which the picture covers the first. The rest repeat its edge.
func (r *resampler) reset(frame *console.Frame, covered, field image.Point) {
	r.frame = frame
	r.across.reset(frame.Width, covered.X, field.X)
	r.down.reset(frame.Height, covered.Y, field.Y)
	r.mixed = resized(r.mixed, frame.Width)
}

// row fills dots with row y of the field.
func (r *resampler) row(dots []sum, y int) {
	clear(r.mixed)
	for _, share := range r.down.shares(y) {
		palette := r.frame.Palette(share.pixel)
		for x, pixel := range r.frame.Pixels[share.pixel*r.frame.Width:][:len(r.mixed)] {
			r.mixed[x] += sumOf(palette[pixel]) * share.weight
		}
	}
	for x := range dots {
		var dot sum
		for _, share := range r.across.shares(x) {
			dot += r.mixed[share.pixel].normalized() * share.weight
		}
		dots[x] = dot.normalized()
	}
}

// An axis lists the pixels under each dot, in one direction.
type axis struct {
	all    []share
	starts []int // of each dot's shares in all, and then the end
}

type share struct {
	pixel  int
	weight sum // A dot's add up to whole, so that a flat colour stays exact.
}

func (a *axis) shares(dot int) []share { return a.all[a.starts[dot]:a.starts[dot+1]] }

func (a *axis) reset(pixels, covered, dots int) {
	a.all, a.starts = a.all[:0], append(a.starts[:0], 0)
	for dot := range dots {
		// In these units a dot is pixels long, and a pixel is covered long.
		start := min(dot, covered-1) * pixels
		for pixel, given := start/covered, 0; given < whole; pixel++ {
			reached := min((pixel+1)*covered-start, pixels) * whole / pixels
			a.all = append(a.all, share{pixel, sum(reached - given)})
			given = reached
		}
		a.starts = append(a.starts, len(a.all))
	}
}
