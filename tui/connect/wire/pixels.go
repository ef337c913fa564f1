package wire

import (
	"encoding/binary"
	"math/bits"
)

// Pixels are coded as runs, each copied from one of a few sources nearby, or as single literals. Scrolling
// then costs little, and so does deflating what is left.

// A source is where a run is copied from, relative to its own place.
type source struct {
	before bool // in the last frame, or else in this one
	dx, dy int
}

// sources are in order of preference.
var sources = [...]source{
	{true, 0, 0}, {true, 1, 0}, {true, -1, 0}, {true, 2, 0}, {true, -2, 0}, {false, -1, 0}, {false, 0, -1},
	{true, 0, 1}, {true, 0, -1}, {true, 3, 0}, {true, -3, 0}, {true, 0, 2}, {true, 0, -2},
	{true, 1, 1}, {true, -1, 1}, {true, 1, -1}, {true, -1, -1}, {true, 2, 1}, {true, -2, 1}, {true, 2, -1}, {true, -2, -1},
	{true, 4, 0}, {true, -4, 0}, {true, 0, 3}, {true, 0, -3}, {true, 0, 4}, {true, 0, -4},
}

// literal stands in place of a source's index, before the pixel itself.
const literal = len(sources)

// from returns the pixels that a source offers for a run that starts at a place. There may be none.
func (s source) from(pixels, old []byte, width, at int) []byte {
	if s.before {
		pixels = old
	}
	if at += s.dy*width + s.dx; at >= 0 && at < len(pixels) {
		return pixels[at:]
	}
	return nil
}

func appendPixels(out, pixels, old []byte, width int) []byte {
	for at := 0; at < len(pixels); {
		best, longest := literal, 1
		for i, s := range sources {
			// Most sources fail on the pixel that would make them the longest.
			from, rest := s.from(pixels, old, width, at), pixels[at:]
			if longest < min(len(from), len(rest)) && from[longest] == rest[longest] {
				if n := commonLength(from, rest); n > longest {
					best, longest = i, n
				}
			}
		}
		if best == literal {
			out = append(out, byte(literal), pixels[at])
		} else {
			out = appendInts(out, best, longest)
		}
		at += longest
	}
	return out
}

func commonLength(a, b []byte) (n int) {
	limit := min(len(a), len(b))
	for ; n+8 <= limit; n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < limit && a[n] == b[n] {
		n++
	}
	return n
}

// pixels fills a new frame's pixels.
func (p *parser) pixels(pixels, old []byte, width int) {
	for at := 0; at < len(pixels) && !p.failed; {
		index := p.int(literal)
		if index == literal {
			at += copy(pixels[at:], p.take(1))
			continue
		}
		from := sources[index].from(pixels, old, width, at)
		length := p.int(min(len(from), len(pixels)-at))
		p.require(length > 0)
		for i := range length { // One at a time, as a run may overlap its source.
			pixels[at+i] = from[i]
		}
		at += length
	}
}
