package tracker

import (
	"fmt"
	"strings"

	"tty8/carts"
)

const (
	semitones     = 12 // in an octave
	pitches       = carts.MaxPitch + 1
	lowestOctave  = 2
	highestOctave = lowestOctave + carts.MaxPitch/semitones

	// pianoKeys has a key for each semitone up from C: the bottom two rows of letters are an
	// octave's white and black keys, and the two above go on from there.
	pianoKeys = "zsxdcvgbhnjmq2w3er5t6y7ui9o0p"
)

// pitchName is three characters long, as trackers have it: C-4, C#4.
func pitchName(pitch int) string {
	const names = "C-C#D-D#E-F-F#G-G#A-A#B-"
	return fmt.Sprint(names[pitch%semitones*2:][:2], lowestOctave+pitch/semitones)
}

func isSharp(pitch int) bool { return strings.Contains(pitchName(pitch), "#") }

// isPentatonic reports whether a pitch is C, D, E, G or A, which sound well in any order.
func isPentatonic(pitch int) bool {
	return !isSharp(pitch) && strings.ContainsAny(pitchName(pitch), "CDEGA")
}

// A scale spreads all the pitches over the rows of a graph, counted from the bottom.
type scale struct{ rows int }

// eighths returns the height of a pitch's bar, in eighths of a row.
func (s scale) eighths(pitch int) int { return ((pitch+1)*s.rows*8 + pitches - 1) / pitches }

// row returns the row in which a pitch's bar ends.
func (s scale) row(pitch int) int { return (s.eighths(pitch) - 1) / 8 }

// pitch returns the pitch for a row. It prefers a pentatonic one, so that a freehand stroke is in tune.
func (s scale) pitch(row int) int {
	row = clamp(row, 0, s.rows-1)
	found := 0
	for pitch := range pitches {
		if s.row(pitch) == row {
			found = pitch
			if isPentatonic(pitch) {
				break
			}
		}
	}
	return found
}
