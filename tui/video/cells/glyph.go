package cells

import (
	"image"
	"slices"
)

// A Tiling is a set of glyphs, and the dots that they divide a cell into.
type Tiling uint8

// The tilings. Fonts have the first two; the others need a terminal that draws them itself.
const (
	Halves    Tiling = iota
	Quadrants        // with the lower quarter and three quarters, which keep level edges sharp
	Sextants
	Octants
)

const maxDots = 8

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

// shape returns a cell with no colours yet, for a mask that is neither empty nor full.
func (t Tiling) shape(m mask) Cell {
	switch {
	case t == Halves && m == 1:
		return Cell{Glyph: '▀', Inverse: '▄'}
	case t == Halves:
		return Cell{Glyph: '▄', Inverse: '▀'}
	case t == Sextants:
		return Cell{Glyph: sextant(m), Inverse: sextant(m ^ 0b111111)}
	case t == Quadrants:
		return Cell{Glyph: octant(m)}
	}
	return Cell{Glyph: octant(m), Inverse: octant(^m)}
}

// quadrantMasks returns the ways in which [Quadrants] can part a cell, the plainest first. Many
// fonts stop short of the top of a cell, where a line of paper then shows, so these have as little
// ink there as they can, and are never inverted.
func quadrantMasks() [9]mask {
	return [...]mask{0xf0, 0x55, 0xc0, 0xfc, 0x05, 0x0a, 0x50, 0xa0, 0xa5} // ▄ ▌ ▂ ▆ ▘ ▝ ▖ ▗ ▚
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
