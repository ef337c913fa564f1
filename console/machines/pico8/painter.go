package pico8

import (
	"encoding/binary"
	"image"

	"tty8/console/gfx"
	"tty8/lua"
)

// A surface is where drawing goes. Its methods take the screen's coordinates, not the camera's.
type surface struct {
	pixels      *bitmap
	clip        image.Rectangle
	camera      image.Point
	write, pass byte // bitplane masks: the bits of a pixel to change, and of a colour to use
}

// load sets the surface from the draw state.
func (s *surface) load(r *memory) {
	s.pixels, s.clip, s.camera = r.screen(), r.clip(), r.point(cameraOffset)
	s.write = r[bitplanes] & 15
	s.pass = s.write & (r[bitplanes] >> 4)
}

// pointArg reads a point that the camera shifts.
func (s *surface) pointArg(t *lua.Thread, i int) image.Point { return pointArg(t, i).Sub(s.camera) }

func (s *surface) shows(x, y int) bool { return image.Pt(x, y).In(s.clip) }

// set writes a pixel, which must be inside the clip.
func (s *surface) set(x, y int, color byte) {
	pair, shift := &s.pixels[(y<<6|x>>1)&(len(s.pixels)-1)], x&1<<2
	*pair = *pair&^(s.write<<shift) | color&s.pass<<shift
}

// A pattern is 4x4 bits in reading order, each of which picks one half of a colour.
type pattern struct {
	bits  uint16
	holes bool // set bits are left undrawn
}

func (r *memory) pattern() pattern {
	return pattern{r.word(fillPattern), r[fillFlags]&patternHasHoles != 0}
}

func (p pattern) paint(s *surface, x, y int, colors byte) {
	switch {
	case p.bits<<(y&3<<2|x&3)&0x8000 == 0:
		s.set(x, y, colors)
	case !p.holes:
		s.set(x, y, colors>>4)
	}
}

// A painter draws the pixels of shapes, and counts their CPU cost.
type painter struct {
	surface
	pattern  pattern
	colors   byte
	inverted bool // a filled shape covers all but itself
	cost     int  // in 1/fillsPerToken tokens
}

// painterArg prepares to draw in the colour of argument i, or else of the pen.
func (m *machine) painterArg(t *lua.Thread, i int) *painter {
	m.setPenFromArg(t, i)
	r := &m.ram
	swapped := func(color byte) byte { return r[drawPalette+int(color&15)] & 15 }
	pen := &m.painter
	pen.load(r)
	pen.pattern, pen.colors, pen.cost = r.pattern(), swapped(r[penColor])|swapped(r[penColor]>>4)<<4, 0
	if r[fillFlags]&patternUsesSecond != 0 {
		pen.colors = r[secondPalette+int(pen.colors&15)]
	}
	pen.inverted = r[colorFlags]&colorsCanInvert != 0 && intArg(t, i)&inverts == inverts
	return pen
}

// done charges for the drawing, and ends a call that has no results.
func (pen *painter) done(t *lua.Thread) int {
	t.Spend(callTokens + pen.cost/fillsPerToken)
	return 0
}

func (pen *painter) dot(x, y int) {
	pen.cost += fillsPerToken
	if pen.shows(x, y) {
		pen.pattern.paint(&pen.surface, x, y, pen.colors)
	}
}

// row draws from left to right, both included.
func (pen *painter) row(left, right, y int) {
	left, right = max(left, pen.clip.Min.X), min(right, pen.clip.Max.X-1)
	if left > right || y < pen.clip.Min.Y || y >= pen.clip.Max.Y {
		return
	}
	pen.cost += right - left + 1
	if pen.pattern.bits == 0 && pen.pass == 15 {
		pen.set(left, y, pen.colors)
		pen.set(right, y, pen.colors)
		gfx.Fill(pen.pixels[y<<6+(left+1)>>1:y<<6+(right+1)>>1], pen.colors&15*0x11)
		return
	}
	// The pattern repeats every two bytes. Painting it over zeros and over ones gives the bits that it
	// sets, and those that it leaves.
	x, pixels := left, pen.pixels[y<<6:][:side/2]
	if right-left >= 16 {
		for ; x&3 != 0; x++ {
			pen.pattern.paint(&pen.surface, x, y, pen.colors)
		}
		paintedOver := func(background uint16) uint16 {
			binary.LittleEndian.PutUint16(pixels[x/2:], background)
			for i := range 4 {
				pen.pattern.paint(&pen.surface, x+i, y, pen.colors)
			}
			return binary.LittleEndian.Uint16(pixels[x/2:])
		}
		was := binary.LittleEndian.Uint16(pixels[x/2:])
		set, kept := paintedOver(0), paintedOver(0xffff)
		binary.LittleEndian.PutUint16(pixels[x/2:], was)
		for ; x+3 <= right; x += 4 {
			binary.LittleEndian.PutUint16(pixels[x/2:], binary.LittleEndian.Uint16(pixels[x/2:])&kept|set)
		}
	}
	for ; x <= right; x++ {
		pen.pattern.paint(&pen.surface, x, y, pen.colors)
	}
}

// column draws from top to bottom, both included.
func (pen *painter) column(x, top, bottom int) {
	for y := max(top, pen.clip.Min.Y); y <= min(bottom, pen.clip.Max.Y-1); y++ {
		pen.dot(x, y)
	}
}
