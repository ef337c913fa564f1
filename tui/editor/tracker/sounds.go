package tracker

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"tty8/carts"
	"tty8/tui/editor/document"
)

var errNoFree = errors.New("every sound is in use")

// A soundEditor changes one of a document's sounds at a time.
type soundEditor struct {
	cursor
	doc    *document.Document
	number int
	field  field
	octave int        // of the first piano key
	pen    carts.Note // the wave and volume of new notes
}

func newSoundEditor(doc *document.Document) *soundEditor {
	e := &soundEditor{cursor: cursor{rows: carts.MaxNotes}, doc: doc, octave: 4, pen: carts.Note{Volume: 5}}
	e.open(0)
	return e
}

// open selects a sound, and sets the pen to the wave and volume of its first audible note.
func (e *soundEditor) open(number int) {
	e.number = clamp(number, 0, carts.MaxSounds-1)
	e.jumpTo(0)
	if note, ok := firstAudible(e.sound()); ok {
		e.pen = carts.Note{Wave: note.Wave, Volume: note.Volume}
	}
}

func firstAudible(sound carts.Sound) (carts.Note, bool) {
	for _, note := range sound.Notes {
		if note.Volume > 0 {
			return note, true
		}
	}
	return carts.Note{}, false
}

func (e *soundEditor) sound() carts.Sound { return e.doc.Assets().Sound(e.number) }

func (e *soundEditor) length() int { return len(e.sound().Notes) }

// note returns a rest for a row past the end.
func (e *soundEditor) note(row int) carts.Note {
	if notes := e.sound().Notes; row < len(notes) {
		return notes[row]
	}
	return carts.Note{}
}

// selected returns the selected notes that the sound has.
func (e *soundEditor) selected() []carts.Note { return e.selectedOf(e.sound().Notes) }

func (e *soundEditor) selectedOf(notes []carts.Note) []carts.Note {
	from, to := e.span()
	return notes[min(from, len(notes)):min(to, len(notes))]
}

func (e *soundEditor) replace(sound carts.Sound) {
	e.doc.Edit(carts.Patch{Sounds: map[int]carts.Sound{e.number: sound}})
}

func (e *soundEditor) change(edit func(*carts.Sound)) {
	sound := e.sound().Clone()
	edit(&sound)
	e.replace(sound)
}

func (e *soundEditor) setLength(length int) {
	e.change(func(s *carts.Sound) { s.Notes = resized(s.Notes, clamp(length, 0, carts.MaxNotes)) })
}

func (e *soundEditor) speed() int { return speedOf(e.doc, e.sound()) }

func speedOf(doc *document.Document, sound carts.Sound) int {
	return cmp.Or(int(sound.Speed), doc.Machine().Tracker.DefaultSpeed)
}

func (e *soundEditor) setSpeed(speed int) {
	e.change(func(s *carts.Sound) { s.Speed = uint8(clamp(speed, 1, math.MaxUint8)) })
}

// beatsPerMinute counts notesPerBeat notes to a beat.
func (e *soundEditor) beatsPerMinute() int {
	beat := notesPerBeat * time.Duration(e.speed()) * e.doc.Machine().Tracker.SpeedUnit
	return int(math.Round(1 / beat.Minutes()))
}

// setLoop repeats the rows from start to before end.
func (e *soundEditor) setLoop(start, end int) {
	e.change(func(s *carts.Sound) { s.LoopStart, s.LoopEnd = uint8(start), uint8(end) })
}

// duplicate copies the sound to the next free one, and opens that.
func (e *soundEditor) duplicate() error {
	number, err := freeSound(e.doc.Assets(), e.number+1)
	if err != nil {
		return err
	}
	sound := e.sound()
	e.open(number)
	e.replace(sound)
	return nil
}

// freeSound finds an empty sound that no pattern plays, searching from a number and wrapping around.
func freeSound(cart *carts.Cart, from int) (int, error) {
	for i := range carts.MaxSounds {
		number := (from + i) % carts.MaxSounds
		if cart.Sound(number).Equal(carts.Sound{}) && len(patternsOf(cart, number)) == 0 {
			return number, nil
		}
	}
	return 0, errNoFree
}

// patternsOf returns the numbers of the patterns that play a sound.
func patternsOf(cart *carts.Cart, sound int) (numbers []int) {
	for number, pattern := range cart.Music {
		if slices.Contains(pattern.Tracks[:], carts.TrackOf(sound)) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
