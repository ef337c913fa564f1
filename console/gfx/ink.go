package gfx

import "encoding/binary"

// An Ink is what a shape is drawn with: one colour, or a 4x4 pattern that stays fixed to the
// screen when the camera moves.
type Ink struct {
	Color byte
	// Pattern has a bit set for each cell that takes Alt, or that is left alone if SeeThrough.
	// Bit 15 is the top left cell, and rows run left to right.
	Pattern    uint16
	Alt        byte
	SeeThrough bool
}

// Solid returns the ink of one colour.
func Solid(color byte) Ink { return Ink{Color: color} }

// span draws row y from x0 to x1, both included, in screen pixels. The row must be within the clip.
func (c *Canvas) span(x0, x1, y int, ink Ink) {
	x0, x1 = max(x0, c.clip.Min.X), min(x1, c.clip.Max.X-1)
	if x0 > x1 {
		return
	}
	pixels, color := c.screen.Row(y)[x0:x1+1], c.swapped(ink.Color)
	cells := ink.Pattern >> (12 - y&3*4) & 0xf
	if cells == 0 {
		fillWords(pixels, color)
		return
	}
	alt := c.swapped(ink.Alt)
	for i := range pixels {
		if cells&(8>>((x0+i)&3)) == 0 {
			pixels[i] = color
		} else if !ink.SeeThrough {
			pixels[i] = alt
		}
	}
}

// fillWords is [Fill] for a row of the screen, which is too short for copying to pay.
func fillWords(pixels []byte, color byte) {
	if len(pixels) < wordSize {
		Fill(pixels, color)
		return
	}
	word := repeated(color)
	binary.LittleEndian.PutUint64(pixels[len(pixels)-wordSize:], word)
	for ; len(pixels) >= wordSize; pixels = pixels[wordSize:] {
		binary.LittleEndian.PutUint64(pixels, word)
	}
}

const wordSize = 8 // bytes

// repeated returns a word with b in each of its bytes.
func repeated(b byte) uint64 { return uint64(b) * 0x0101010101010101 }
