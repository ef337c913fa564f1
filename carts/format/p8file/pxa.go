package p8file

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

const (
	pxaMark       = "\x00pxa"
	pxaHeaderSize = 8
	minRepeat     = 3
	maxRepeat     = 255  // a longer one would save next to nothing
	maxTries      = 2048 // earlier places to compare, for each character
	rawStartBits  = 13
)

// distanceWidths are the bits of distance in the three forms of a repeat (a back-reference).
var distanceWidths = [...]int{5, 10, 15}

// A step is the cheapest known way to have written the code up to some place.
type step struct {
	bits     int
	from     int
	distance int // of a repeat
	raw      bool
	recent   *[256]byte // the characters, most recently used first
}

// compressPXA returns code, which holds no zero, in the form that [decompressPXA] reads, with its header.
func compressPXA(code []byte) []byte {
	steps := cheapestSteps(code)
	var ends []int
	for end := len(code); end > 0; end = steps[end].from {
		ends = append(ends, end)
	}
	w := bitWriter{data: make([]byte, pxaHeaderSize), at: 8 * pxaHeaderSize}
	for _, end := range slices.Backward(ends) {
		switch s := steps[end]; {
		case s.raw:
			w.rawRun(code[s.from:end])
		case s.distance > 0:
			w.repeat(s.distance, end-s.from)
		default:
			w.character(bytes.IndexByte(steps[s.from].recent[:], code[s.from]))
		}
	}
	copy(w.data, pxaMark)
	binary.BigEndian.PutUint16(w.data[4:], uint16(len(code)))
	binary.BigEndian.PutUint16(w.data[6:], uint16(len(w.data)))
	return w.data
}

// cheapestSteps finds a shortest path through the code. What a character costs depends on the path
// to it, so this is not quite the least possible.
func cheapestSteps(code []byte) []step {
	steps := slices.Repeat([]step{{bits: math.MaxInt32}}, len(code)+1)
	steps[0] = step{recent: firstRanks()}
	offer := func(end int, s step) {
		if s.bits < steps[end].bits {
			steps[end] = s
		}
	}
	finder := repeatFinder{code: code, last: map[string]int{}, earlier: make([]int, len(code))}
	raw := step{bits: math.MaxInt32 - 8} // the cheapest raw run that reaches here, with its closing zero
	for at, c := range code {
		here := steps[at]
		if opened := here.bits + rawStartBits + 8; opened < raw.bits {
			raw = step{bits: opened, from: at, raw: true, recent: here.recent}
		}
		raw.bits += 8
		offer(at+1, raw)

		rank := bytes.IndexByte(here.recent[:], c)
		if cost := here.bits + 2*rankWidth(rank) - 2; cost < steps[at+1].bits {
			recent := *here.recent
			moveToFront(&recent, rank)
			steps[at+1] = step{bits: cost, from: at, recent: &recent}
		}
		length := minRepeat
		for form, r := range finder.longest(at) {
			for ; length <= r.length; length++ {
				cost := 3 - form/2 + distanceWidths[form] + 3*((length-minRepeat)/7+1)
				offer(at+length, step{bits: here.bits + cost, from: at, distance: r.distance, recent: here.recent})
			}
		}
	}
	return steps
}

func firstRanks() *[256]byte {
	var recent [256]byte
	for i := range recent {
		recent[i] = byte(i)
	}
	return &recent
}

func moveToFront(recent *[256]byte, rank int) {
	c := recent[rank]
	copy(recent[1:], recent[:rank])
	recent[0] = c
}

func rankWidth(rank int) int { return bits.Len(uint(rank+16)) - 1 }

// A repeatFinder is a hash chain of the offsets that start with the same three bytes. It stores each
// plus 1, so that 0 ends a chain.
type repeatFinder struct {
	code    []byte
	last    map[string]int
	earlier []int
}

type match struct{ distance, length int }

// longest returns, for each form, a repeat that is longer than those of the nearer forms, if any.
// It must be called for every place in turn.
func (f *repeatFinder) longest(at int) (found [len(distanceWidths)]match) {
	ahead := f.code[at:min(at+maxRepeat, len(f.code))]
	if len(ahead) < minRepeat {
		return found
	}
	start := string(ahead[:minRepeat])
	f.earlier[at], f.last[start] = f.last[start], at+1
	best := 0
	for from, tries := f.earlier[at]-1, 0; from >= 0 && tries < maxTries && best < len(ahead); from, tries = f.earlier[from]-1, tries+1 {
		form := formOf(at - from)
		if form < 0 {
			break
		}
		if f.code[from+best] != ahead[best] {
			continue
		}
		length := 0
		for length < len(ahead) && f.code[from+length] == ahead[length] {
			length++
		}
		if length > best {
			best, found[form] = length, match{at - from, length}
		}
	}
	return found
}

// formOf returns -1 for a distance that is too far.
func formOf(distance int) int {
	return slices.IndexFunc(distanceWidths[:], func(width int) bool { return distance <= 1<<width })
}

type bitWriter struct {
	data []byte
	at   int
}

func (w *bitWriter) write(n, width int) {
	for i := range width {
		if w.at%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.at/8] |= byte(n>>i&1) << (w.at % 8)
		w.at++
	}
}

func (w *bitWriter) character(rank int) {
	width := rankWidth(rank)
	w.write(1<<(width-3)-1, width-2) // a one, another for each bit past four, and a zero
	w.write(rank+16-1<<width, width)
}

func (w *bitWriter) repeat(distance, length int) {
	form := formOf(distance)
	w.write([]int{0b110, 0b010, 0b00}[form], 3-form/2)
	w.write(distance-1, distanceWidths[form])
	for length -= minRepeat; length >= 0; length -= 7 {
		w.write(min(length, 7), 3)
	}
}

// rawRun writes uncompressed bytes. Its marker is a 10-bit repeat of distance 1, which no repeat needs.
func (w *bitWriter) rawRun(text []byte) {
	w.write(0b010, rawStartBits)
	for _, c := range text {
		w.write(int(c), 8)
	}
	w.write(0, 8)
}
