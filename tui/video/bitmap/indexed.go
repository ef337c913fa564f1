// Package bitmap encodes frames as images for the terminals that can show them.
//
// The encoders enlarge by whole steps themselves, as a terminal would blur the pixels.
package bitmap

import (
	"slices"
	"strconv"

	"tty8/console"
)

const maxColors = 256

// An indexed picture is a frame with one palette for all its rows, of just the colours in use.
type indexed struct {
	pixels []byte
	colors []console.Color
}

// convert indexes a frame, keeping the given number of bits of each channel. It reports whether that
// leaves few enough colours.
func (p *indexed) convert(frame *console.Frame, bits int) bool {
	keep := console.Color(uint8(0xff<<(8-bits))) * 0x010101
	p.pixels, p.colors = slices.Grow(p.pixels[:0], len(frame.Pixels))[:len(frame.Pixels)], p.colors[:0]
	var numbers [256]int // from 1, for each index into the row's palette
	for y := range frame.Height {
		if y < len(frame.Palettes) {
			clear(numbers[:])
		}
		palette, row := frame.Palette(y), p.pixels[y*frame.Width:][:frame.Width]
		for x, pixel := range frame.Pixels[y*frame.Width:][:frame.Width] {
			if numbers[pixel] == 0 {
				numbers[pixel] = p.number(palette[pixel], keep)
				if numbers[pixel] > maxColors {
					return false
				}
			}
			row[x] = byte(numbers[pixel] - 1)
		}
	}
	return true
}

// number returns the position, from 1, of the first colour that matches c in the given bits.
// It adds c if there is none.
func (p *indexed) number(c, bits console.Color) int {
	if i := slices.IndexFunc(p.colors, func(other console.Color) bool { return (c^other)&bits == 0 }); i >= 0 {
		return i + 1
	}
	p.colors = append(p.colors, c)
	return len(p.colors)
}

// appendField adds a label and a number.
func appendField(out []byte, label string, n int) []byte {
	return strconv.AppendInt(append(out, label...), int64(n), 10)
}
