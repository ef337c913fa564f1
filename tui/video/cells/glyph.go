package cells

import (
	"image"
	"slices"

	"tty8/console"
)

// A Tiling is a set of glyphs, and the dots that they divide a cell into.
type Tiling uint8

// The tilings. Fonts have the first two; the others need a terminal that draws them itself.
const (
	Halves    Tiling = iota
	Quadrants        // with the lower and left eighths, which keep straight edges sharp
	Sextants
	Octants
)

// A mask has a bit for each dot of a cell that is ink, row by row from the lowest bit.
type mask uint8

// dots returns how many dots a cell has across and down.
func (t Tiling) dots() image.Point {
	switch t {
	case Halves:
		return image.Pt(1, 2)
	case Sextants:
		return image.Pt(2, 3)
	}
	return image.Pt(2, 4)
}

// hasEveryMask reports whether any set of a cell's many dots has a glyph.
func (t Tiling) hasEveryMask() bool { return t == Sextants || t == Octants }

// samples is a set of the points at which a cell is compared with the picture: a byte for each row
// from the top, with the leftmost point in its lowest bit.
type samples uint64

const (
	sampleColumns         = 8
	firstRow      samples = 0xff
	firstColumn   samples = 0x01010101_01010101
)

// sampleRows returns how many rows of samples a cell has, which its dots share equally.
func (t Tiling) sampleRows() int {
	if t == Sextants {
		return 6
	}
	return 8
}

// A shape is a glyph, and the samples that its ink covers.
type shape struct {
	glyph, inverse rune
	ink            samples
}

// blockShapes returns the glyphs of [Quadrants], the plainest first. Many fonts stop short of the top of
// a cell, where a line of paper then shows, so these have little ink there, and are never inverted.
func blockShapes() []shape {
	const all = ^samples(0)
	lower := func(eighths int) shape {
		return shape{glyph: '▀' + rune(eighths), ink: ^(all >> (64 - 8*(8-eighths)))}
	}
	left := func(eighths int) shape {
		return shape{glyph: '▐' - rune(eighths), ink: firstColumn * (1<<eighths - 1)}
	}
	shapes := []shape{lower(4), left(4), lower(2), lower(6)}
	for _, m := range []mask{0x05, 0x0a, 0x50, 0xa0, 0xa5} { // ▘ ▝ ▖ ▗ ▚
		shapes = append(shapes, shape{glyph: octant(m), ink: Octants.shape(m).ink})
	}
	return append(shapes, lower(1), lower(3), lower(5), lower(7), left(1), left(2), left(3), left(5), left(6), left(7))
}

// shapes returns the tiling's glyphs. Those of sextants and octants are indexed by their masks.
func (t Tiling) shapes() []shape {
	switch t {
	case Halves:
		return []shape{t.shape(0b10)}
	case Quadrants:
		return blockShapes()
	}
	shapes := make([]shape, 1<<(t.dots().X*t.dots().Y))
	for m := range shapes {
		shapes[m] = t.shape(mask(m))
	}
	return shapes
}

// shape returns the glyph with ink in the dots of a mask.
func (t Tiling) shape(m mask) shape {
	var s shape
	dots := t.dots()
	for y := range t.sampleRows() {
		for x := range sampleColumns {
			dot := y*dots.Y/t.sampleRows()*dots.X + x*dots.X/sampleColumns
			s.ink |= samples(m>>dot&1) << (sampleColumns*y + x)
		}
	}
	switch t {
	case Halves:
		s.glyph, s.inverse = '▄', '▀'
		if m == 1 {
			s.glyph, s.inverse = '▀', '▄'
		}
	case Sextants:
		s.glyph, s.inverse = sextant(m), sextant(m^0b111111)
	default:
		s.glyph, s.inverse = octant(m), octant(^m)
	}
	return s
}

func (s shape) colored(ink, paper console.Color) Cell {
	return Cell{Glyph: s.glyph, Inverse: s.inverse}.colored(ink, paper)
}

// Unicode has the sextants in the order of their masks, less those that it had already.
func sextant(m mask) rune {
	const first, left, right = 0x1fb00, 0b010101, 0b101010
	switch m {
	case left:
		return '▌'
	case right:
		return '▐'
	}
	return first + rune(m-1-m/left)
}

// So it has the octants, but it had many more of those.
const olderOctantMasks = "\x00\x01\x02\x03\x05\x0a\x0f\x14\x28\x3f\x40\x50\x55\x5a\x5f\x80\xa0\xa5\xaa\xaf\xc0\xf0\xf5\xfa\xfc\xff"

func octant(m mask) rune {
	const first = 0x1cd00
	skipped, older := slices.BinarySearch([]byte(olderOctantMasks), byte(m))
	if !older {
		return first + rune(m) - rune(skipped)
	}
	return [...]rune{
		' ', 0x1cea8, 0x1ceab, 0x1fb82, '▘', '▝', '▀', 0x1fbe6, 0x1fbe7, 0x1fb85, 0x1cea3, '▖', '▌',
		'▞', '▛', 0x1cea0, '▗', '▚', '▐', '▜', '▂', '▄', '▙', '▟', '▆', '█',
	}[skipped]
}
