package sequencer

import (
	"cmp"
	"fmt"

	"tty8/carts"
)

// The sizes in memory, in bytes, of a note, a sound's settings and a pattern.
const (
	noteSize     = 2
	settingsSize = 4
	patternSize  = 8
)

const defaultSpeed = 4 // ticks a note

// A Bank is the memory that holds sounds and music, a row for each. See docs/machines/sound.md.
type Bank struct {
	notes, settings, patterns carts.Grid
}

// BankSize is the memory that a bank takes, in bytes.
const BankSize = carts.MaxSounds*(carts.MaxNotes*noteSize+settingsSize) + carts.MaxPatterns*patternSize

// NewBank returns a view of the start of memory: the notes, then the settings, then the patterns.
func NewBank(memory []byte) *Bank {
	rows := func(size, count int) carts.Grid {
		grid := carts.Grid{Width: size, Height: count, Cells: memory[:size*count]}
		memory = memory[size*count:]
		return grid
	}
	return &Bank{
		notes:    rows(carts.MaxNotes*noteSize, carts.MaxSounds),
		settings: rows(settingsSize, carts.MaxSounds),
		patterns: rows(patternSize, carts.MaxPatterns),
	}
}

// Load replaces what the bank holds.
func (b *Bank) Load(sounds []carts.Sound, music []carts.Pattern) error {
	if len(sounds) > b.notes.Height || len(music) > b.patterns.Height {
		return fmt.Errorf("this machine has only %d sounds and %d patterns", b.notes.Height, b.patterns.Height)
	}
	clear(b.notes.Cells)
	clear(b.settings.Cells)
	clear(b.patterns.Cells)
	for n, sound := range sounds {
		copy(b.settings.Row(n), []byte{sound.Speed, sound.LoopStart, sound.LoopEnd})
		for i, note := range sound.Notes {
			if note == (carts.Note{}) {
				note.Pitch = 1 // a rest of zeros would end the sound
			}
			b.notes.Set(i*noteSize, n, byte(note.Wave)<<6|note.Pitch)
			b.notes.Set(i*noteSize+1, n, note.Volume<<3|byte(note.Effect))
		}
	}
	for n, pattern := range music {
		for channel, track := range pattern.Tracks {
			b.patterns.Set(channel, n, byte(track))
		}
		b.patterns.Set(carts.Channels, n, byte(pattern.Marks))
	}
	return nil
}

// note returns a sound's note i. There is none where the bytes are zero, or outside the bank.
func (b *Bank) note(sound, i int) (note carts.Note, ok bool) {
	first, second := b.notes.At(i*noteSize, sound), b.notes.At(i*noteSize+1, sound)
	return carts.Note{
		Pitch:  first & carts.MaxPitch,
		Wave:   carts.Wave(first >> 6),
		Volume: min(second>>3, carts.MaxVolume),
		Effect: carts.Effect(second & 7),
	}, first|second != 0
}

// length returns how many notes a sound has.
func (b *Bank) length(sound int) int {
	for n := 0; ; n++ {
		if _, ok := b.note(sound, n); !ok {
			return n
		}
	}
}

func (b *Bank) speed(sound int) int { return cmp.Or(int(b.settings.At(0, sound)), defaultSpeed) }

// loop returns the notes that a sound repeats, cut short where the sound ends.
func (b *Bank) loop(sound int) (start, end int, ok bool) {
	start, end = int(b.settings.At(1, sound)), min(int(b.settings.At(2, sound)), b.length(sound))
	return start, end, start < end
}

// pattern returns pattern n, which is empty outside the bank.
func (b *Bank) pattern(n int) carts.Pattern {
	p := carts.Pattern{Marks: carts.Marks(b.patterns.At(carts.Channels, n))}
	for channel := range p.Tracks {
		p.Tracks[channel] = carts.Track(b.patterns.At(channel, n))
	}
	return p
}
