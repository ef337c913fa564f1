package carts

import "slices"

// The ranges of sounds and music.
const (
	MaxSounds   = 64
	MaxPatterns = 64
	MaxNotes    = 32 // in a sound
	MaxPitch    = 63
	MaxVolume   = 7
	Channels    = 4
)

// A Sound is a short run of notes of equal length.
type Sound struct {
	Speed              uint8 // the length of a note, in the machine's own unit; 0 is its default
	LoopStart, LoopEnd uint8 // Notes[LoopStart:LoopEnd] repeats, unless it is empty
	Notes              []Note

	Filters   uint8 // as the machine packs them
	ZeroSpeed bool  // a Speed of 1 is stored as 0: it plays the same, but a cart may keep data there
}

// Clone returns a sound with its own copy of the notes.
func (s Sound) Clone() Sound {
	s.Notes = slices.Clone(s.Notes)
	return s
}

// Equal reports whether two sounds have the same settings and notes.
func (s Sound) Equal(other Sound) bool {
	return s.Speed == other.Speed && s.LoopStart == other.LoopStart && s.LoopEnd == other.LoopEnd &&
		s.Filters == other.Filters && s.ZeroSpeed == other.ZeroSpeed &&
		slices.Equal(s.Notes, other.Notes)
}

// A Note is one step of a sound. At volume 0 it is a rest.
type Note struct {
	Pitch  uint8 // semitones above C2, so that 33 is 440 Hz
	Wave   Wave
	Volume uint8
	Effect Effect
}

// A Wave is a note's timbre.
type Wave uint8

// The waves.
const (
	Square Wave = iota
	Triangle
	Saw
	Noise
)

// An Effect changes a note while it plays.
type Effect uint8

// The effects.
const (
	Plain Effect = iota
	Slide        // from the pitch and volume of the note before
	Vibrato
	Drop // the pitch falls to nothing
	FadeIn
	FadeOut
	Arpeggio // through the pitches of the note's group of four
	SlowArpeggio
)

// A Pattern is a step of music: sounds that play together. The zero Pattern is empty.
type Pattern struct {
	Tracks [Channels]Track
	Marks  Marks
}

// A Track is what a pattern plays on one channel. The zero Track is silence.
type Track uint8

// Muted marks a track that is silent, but whose other bits a machine stores.
const Muted Track = 0x80

// TrackOf returns the track that plays a sound.
func TrackOf(sound int) Track { return Track(sound + 1) }

// Sound returns the number of the track's sound, if it has one.
func (t Track) Sound() (sound int, ok bool) { return int(t) - 1, t != 0 && t&Muted == 0 }

// Marks say where music goes after a pattern. Without any, it goes on to the next.
type Marks uint8

// The marks.
const (
	Begin  Marks = 1 << iota // a loop begins here
	Repeat                   // go back to the nearest Begin
	Stop
)
