package tic80

import "tty8/console"

const tileSize = console.SpriteSize

// A sheet is one way to read sprites from memory, as the blit segment chooses. At fewer bits for a
// pixel it is wider: two or four pages of 16 sprites, side by side.
type sheet struct {
	memory     []byte
	bits       int // for a pixel
	pageShift  int // there are 1<<pageShift pages
	rowBytes   int
	page, half int // where sprite 0 is: half is 1 for the lower one
}

func (m *machine) sheet() sheet { return m.sheetOf(int(*m.video.register(segmentAddress) & 0xf)) }

func (m *machine) sheetOf(segment int) sheet {
	s := sheet{memory: m.ram[sheetAddress:], rowBytes: 4}
	switch {
	case segment < 2:
		return sheet{memory: m.ram[fontAddress:], bits: 1, rowBytes: 1}
	case segment >= 8:
		s.pageShift = 2
	case segment >= 4:
		s.pageShift = 1
	}
	s.bits, s.page, s.half = 4>>s.pageShift, segment&(1<<s.pageShift-1), segment>>s.pageShift&1
	return s
}

// columns returns how many sprites there are in a row.
func (s *sheet) columns() int { return 16 << s.pageShift }

// tileAt returns where in memory the sprite in a column and row begins. Both wrap around.
func (s *sheet) tileAt(column, row int) int {
	column, row = (column+16*s.page)&(s.columns()-1), (row+16*s.half)&31
	return (16*row+column>>s.pageShift)*tileSize*s.rowBytes + column&(1<<s.pageShift-1)*s.bits
}

// sprite finds a sprite by its number across the whole sheet.
func (s *sheet) sprite(n int) int { return s.tileAt(n, n>>(4+s.pageShift)) }

// cell finds a sprite by its number within the page, as maps and text do.
func (s *sheet) cell(n byte) int { return s.tileAt(int(n&15), int(n>>4)) }

// pixel returns a colour of the sprite that begins at tile.
func (s *sheet) pixel(tile, x, y int) byte {
	bit := x * s.bits
	return s.memory[tile+y*s.rowBytes+bit>>3] >> (bit & 7) & (1<<(s.bits&7) - 1)
}

// A orientation is a sprite's flips and rotation: it is mirrored on the screen, and then its axes are
// swapped.
type orientation struct{ flipX, flipY, swapped bool }

func orientationOf(flip, quarterTurns int) orientation {
	flip ^= [...]int{0, 1, 3, 2}[quarterTurns&3]
	return orientation{flip&1 != 0, flip&2 != 0, quarterTurns&1 != 0}
}

// source maps x, y in a w by h area of the screen to the point of the sprite that shows there.
func (p orientation) source(x, y, w, h int) (int, int) {
	if p.flipX {
		x = w - 1 - x
	}
	if p.flipY {
		y = h - 1 - y
	}
	if p.swapped {
		return y, x
	}
	return x, y
}
