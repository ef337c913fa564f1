package tracker

import (
	"fmt"
	"slices"

	"tty8/carts"
)

// A field is one column of a note.
type field int

const (
	pitchField field = iota
	waveField
	volumeField
	effectField
	fields
)

func (f field) of(note *carts.Note) *uint8 {
	return [fields]*uint8{&note.Pitch, (*uint8)(&note.Wave), &note.Volume, (*uint8)(&note.Effect)}[f]
}

// isRest is true of a row with nothing in it. A note turned down to volume 0 keeps its pitch.
func isRest(note carts.Note) bool { return note == carts.Note{} }

var (
	errPitchRange = fmt.Errorf("notes go from %s to %s", pitchName(0), pitchName(carts.MaxPitch))
	errSoundFull  = fmt.Errorf("a sound holds %d notes: remove one first", carts.MaxNotes)
)

// changeNotes edits each selected note that is not a rest.
func (e *soundEditor) changeNotes(edit func(*carts.Note)) {
	e.change(func(s *carts.Sound) {
		notes := e.selectedOf(s.Notes)
		for i := range notes {
			if !isRest(notes[i]) {
				edit(&notes[i])
			}
		}
	})
}

// write puts as many notes as fit from a row on, with rests before them if the sound was shorter.
func (e *soundEditor) write(row int, notes ...carts.Note) {
	e.change(func(s *carts.Sound) {
		s.Notes = resized(s.Notes, clamp(row+len(notes), len(s.Notes), carts.MaxNotes))
		copy(s.Notes[row:], notes)
	})
}

func resized(notes []carts.Note, length int) []carts.Note {
	return append(notes, make([]carts.Note, max(length-len(notes), 0))...)[:length]
}

// setPitch keeps an audible note's other fields. A silent note gets them from the pen.
func (e *soundEditor) setPitch(row, pitch int) {
	note := e.note(row)
	if note.Volume == 0 {
		note = e.pen
	}
	note.Pitch = uint8(pitch)
	e.write(row, note)
}

// keyPitch returns the pitch of one of the pianoKeys, which may be out of range.
func (e *soundEditor) keyPitch(key int) int { return (e.octave-lowestOctave)*semitones + key }

func (e *soundEditor) setOctave(octave int) { e.octave = clamp(octave, lowestOctave, highestOctave) }

// enterKey writes the note of one of the pianoKeys, and steps down.
func (e *soundEditor) enterKey(key int) error {
	pitch := e.keyPitch(key)
	if pitch > carts.MaxPitch {
		return errPitchRange
	}
	e.setPitch(e.row, pitch)
	e.jumpTo(e.row + 1)
	return nil
}

// enterRest makes the selected rows rests, even past the end.
func (e *soundEditor) enterRest() {
	from, to := e.span()
	e.write(from, make([]carts.Note, to-from)...)
	e.advance()
}

// erase makes the selected notes rests.
func (e *soundEditor) erase() { e.changeNotes(func(n *carts.Note) { *n = carts.Note{} }) }

// values returns how many values a field can have.
func (e *soundEditor) values(f field) int {
	tracker := e.doc.Machine().Tracker
	return [fields]int{pitches, len(tracker.Waves), carts.MaxVolume + 1, len(tracker.Effects)}[f]
}

// enterValue sets the cursor's field in the selected notes and the pen. It steps down from a note.
func (e *soundEditor) enterValue(value int) error {
	if count := e.values(e.field); value >= count {
		return fmt.Errorf("this column takes 0 to %d", count-1)
	}
	onNote := !isRest(e.note(e.row))
	e.changeNotes(func(n *carts.Note) { *e.field.of(n) = uint8(value) })
	e.setPen(e.field, value)
	if onNote {
		e.advance()
	}
	return nil
}

// setPen ignores what a pen does not have, and a volume that would write nothing.
func (e *soundEditor) setPen(f field, value int) {
	if f == waveField || f == volumeField && value > 0 {
		*f.of(&e.pen) = uint8(value)
	}
}

// nudge raises the cursor's field in the selected notes.
func (e *soundEditor) nudge(by int) error {
	if e.field == pitchField {
		return e.transpose(by)
	}
	e.changeNotes(func(n *carts.Note) {
		value := clamp(int(*e.field.of(n))+by, 0, e.values(e.field)-1)
		*e.field.of(n) = uint8(value)
		e.setPen(e.field, value)
	})
	return nil
}

// transpose moves all the selected notes or none, so that a tune keeps its shape.
func (e *soundEditor) transpose(by int) error {
	for _, note := range e.selected() {
		if pitch := int(note.Pitch) + by; !isRest(note) && (pitch < 0 || pitch > carts.MaxPitch) {
			return errPitchRange
		}
	}
	e.changeNotes(func(n *carts.Note) { n.Pitch = uint8(int(n.Pitch) + by) })
	return nil
}

// insert pushes the notes from the cursor down. Only a rest may fall off the end.
func (e *soundEditor) insert() error {
	if !isRest(e.note(carts.MaxNotes - 1)) {
		return errSoundFull
	}
	e.deselect()
	e.change(func(s *carts.Sound) {
		notes := slices.Insert(resized(s.Notes, max(len(s.Notes), e.row)), e.row, carts.Note{})
		s.Notes = notes[:min(len(notes), carts.MaxNotes)]
		moveLoop(s, func(row int) int {
			if row > e.row {
				row++
			}
			return row
		})
	})
	return nil
}

// remove takes out the selected rows, and pulls up those below.
func (e *soundEditor) remove() {
	from, to := e.span()
	e.change(func(s *carts.Sound) {
		s.Notes = slices.Delete(s.Notes, min(from, len(s.Notes)), min(to, len(s.Notes)))
		moveLoop(s, func(row int) int { return row - clamp(row-from, 0, to-from) })
	})
	e.jumpTo(from)
}

// moveLoop keeps a loop around the same notes when rows move, and drops one that has none left.
func moveLoop(s *carts.Sound, move func(row int) int) {
	if !loops(*s) {
		return
	}
	s.LoopStart, s.LoopEnd = uint8(move(int(s.LoopStart))), uint8(min(move(int(s.LoopEnd)), carts.MaxNotes))
	if !loops(*s) {
		s.LoopStart, s.LoopEnd = 0, 0
	}
}

// backspace removes the selection, or else the row above.
func (e *soundEditor) backspace() {
	if !e.selecting() {
		if e.row == 0 {
			return
		}
		e.jumpTo(e.row - 1)
	}
	e.remove()
}
