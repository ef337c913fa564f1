package console

import (
	"time"

	"tty8/carts"
	"tty8/carts/chip"
)

// A Tracker describes a machine's sound to an editor. The other ranges are those of package carts.
type Tracker struct {
	Waves        []string // by carts.Wave
	Effects      []string // by carts.Effect
	Filters      []Filter
	DefaultSpeed int // what a speed of 0 means
	SpeedUnit    time.Duration
	// The code of a cart that only plays a sound from a note, or music from a pattern: formats that
	// take those numbers. An editor runs them with the assets of the cart that it is editing.
	PlaySound, PlayMusic string
	// Position is an expression for how far they have got: the pattern, and then the note on each
	// channel; -1 for none. PlaySound uses the first channel.
	Position string

	// Chip is set if the machine's sound is a [chip.Song]. PlaySound then takes a sound, a pitch and a
	// number of ticks, and its Position is 0 and the step of each envelope. PlayMusic takes a track, a
	// frame and a row, and its Position begins with the frame and the row.
	Chip *Chip
}

// A Chip converts between a cart's Extras and its song.
type Chip struct {
	Song   func(*carts.Cart) *chip.Song
	Patch  func(*carts.Cart, *chip.Song) carts.Patch
	Locate func(extra, offset int) (chip.Place, bool)
}

// A Filter is a setting of a whole sound: one digit of [carts.Sound.Filters], in mixed radix.
type Filter struct {
	Name, Help   string
	Unit, Levels int
}

// Level returns the filter's setting in a sound. It is off at 0.
func (f Filter) Level(sound carts.Sound) int { return int(sound.Filters) / f.Unit % f.Levels }

// NextLevel returns a sound's Filters with one a level higher, or off after its highest.
func (t Tracker) NextLevel(sound carts.Sound, f Filter) uint8 {
	last, level := t.Filters[len(t.Filters)-1], f.Level(sound)
	digits := int(sound.Filters) % (last.Unit * last.Levels) // or the sum might not fit a byte
	return uint8(digits + ((level+1)%f.Levels-level)*f.Unit)
}
