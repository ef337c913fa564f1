package o8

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

// A soundBank is the memory that holds sounds and music, a row for each. See docs/sound.md.
type soundBank struct {
	notes, settings, patterns carts.Grid
}

func (b *soundBank) load(sounds []carts.Sound, music []carts.Pattern) error {
	if len(sounds) > b.notes.Height || len(music) > b.patterns.Height {
		return fmt.Errorf("this machine has only %d sounds and %d patterns", b.notes.Height, b.patterns.Height)
	}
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
func (b *soundBank) note(sound, i int) (note carts.Note, ok bool) {
	first, second := b.notes.At(i*noteSize, sound), b.notes.At(i*noteSize+1, sound)
	return carts.Note{
		Pitch:  first & carts.MaxPitch,
		Wave:   carts.Wave(first >> 6),
		Volume: min(second>>3, carts.MaxVolume),
		Effect: carts.Effect(second & 7),
	}, first|second != 0
}

// length returns how many notes a sound has.
func (b *soundBank) length(sound int) int {
	for n := 0; ; n++ {
		if _, ok := b.note(sound, n); !ok {
			return n
		}
	}
}

func (b *soundBank) speed(sound int) int { return cmp.Or(int(b.settings.At(0, sound)), defaultSpeed) }

// loop returns the notes that a sound repeats, cut short where the sound ends.
func (b *soundBank) loop(sound int) (start, end int, ok bool) {
	start, end = int(b.settings.At(1, sound)), min(int(b.settings.At(2, sound)), b.length(sound))
	return start, end, start < end
}

// pattern returns pattern n, which is empty outside the bank.
func (b *soundBank) pattern(n int) carts.Pattern {
	p := carts.Pattern{Marks: carts.Marks(b.patterns.At(carts.Channels, n))}
	for channel := range p.Tracks {
		p.Tracks[channel] = carts.Track(b.patterns.At(channel, n))
	}
	return p
}
