package cells

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"tty8/console"
)

// A blender is the benchmark's baseline: it averages the pixels under 2x4 dots in each cell, and
// fits one of nine glyphs to them.
type blender struct {
	resampler resampler
	field     []sum
}

func (b *blender) draw(grid *Grid, area image.Rectangle, frame *console.Frame) {
	dots := image.Pt(2*area.Dx(), 4*area.Dy())
	b.resampler.reset(frame, dots, dots)
	b.field = resized(b.field, 4*dots.X)
	for y := range area.Dy() {
		for row := range 4 {
			b.resampler.row(b.field[row*dots.X:][:dots.X], 4*y+row)
		}
		for x := range area.Dx() {
			var own [maxDots]sum
			for i := range own {
				own[i] = b.field[i/2*dots.X+2*x+i%2]
			}
			grid.Row(area.Min.Y + y)[area.Min.X+x] = fitQuadrants(own[:])
		}
	}
}

func fitQuadrants(dots []sum) Cell {
	if !slices.ContainsFunc(dots, func(dot sum) bool { return dot != dots[0] }) {
		return flat(dots[0].color())
	}
	m := bestQuadrants(dots)
	return Cell{Glyph: octant(m)}.colored(typical(dots, m), typical(dots, ^m))
}

const maxDots = 8

// typical returns the dot in a mask that is most like the others in it. A close call goes to the
// one least like those outside, so that a lone bright pixel is not outvoted.
func typical(dots []sum, m mask) console.Color {
	const insideWeight = 16
	best, least := sum(0), math.MaxInt
	for i, candidate := range dots {
		if m>>i&1 == 0 {
			continue
		}
		cost := 0
		for j, dot := range dots {
			if m>>j&1 == 1 {
				cost += insideWeight * difference(candidate, dot)
			} else {
				cost -= difference(candidate, dot)
			}
		}
		if cost < least {
			best, least = candidate, cost
		}
	}
	return best.color()
}

// total adds up the dots in a mask.
func total(dots []sum, m mask) sum {
	var s sum
	for i, dot := range dots {
		s += dot * sum(m>>i&1)
	}
	return s
}

// bestQuadrants returns the mask whose parts differ least from their averages. That is the one
// whose averages differ most from each other, weighed by the sizes of the parts.
func bestQuadrants(dots []sum) mask {
	allR, allG, allB := total(dots, 0xff).channels()
	best, bestGain := mask(0), float32(-1)
	for _, m := range [...]mask{0xf0, 0x55, 0xc0, 0xfc, 0x05, 0x0a, 0x50, 0xa0, 0xa5} {
		n := bits.OnesCount8(uint8(m))
		r, g, b := total(dots, m).channels()
		gain := float32(squared(maxDots*r-n*allR, maxDots*g-n*allG, maxDots*b-n*allB)) / float32(n*(maxDots-n))
		if gain > bestGain {
			best, bestGain = m, gain
		}
	}
	return best
}

// difference is a distance that is not squared, so that a far colour does not dominate.
func difference(a, b sum) int {
	r1, g1, b1 := a.channels()
	r2, g2, b2 := b.channels()
	return abs(r1-r2) + abs(g1-g2) + abs(b1-b2)
}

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

func (s sum) channels() (r, g, b int) { return int(s >> 32), int(s >> 16 & 0xffff), int(s & 0xffff) }
