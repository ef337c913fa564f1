package tracker

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tty8/carts/chip"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

// usualOctave is that of C-4, from 0.
const usualOctave = 3

// The columns of a row of a pattern.
const (
	noteColumn = iota
	soundColumn
	commandColumn
	xColumn
	yColumn
	columns
)

var errChipPitch = fmt.Errorf("notes go from %s to %s", chipPitchName(0), chipPitchName(chipPitches-1))

// A patternView edits the patterns of one frame. New notes get the sound that the [envelopeView] has open.
type patternView struct {
	*chipEditor
	cursor
	column, octave int
	top, left      int // the first row and channel in view
	digits         twoDigits
	follower       follower
}

func newPatternView(e *chipEditor) *patternView {
	return &patternView{chipEditor: e, cursor: cursor{rows: chip.Rows}, octave: usualOctave}
}

// patternAt returns what a channel plays in a frame of the current track.
func (v *patternView) patternAt(frame, channel int) []chip.Row {
	if number := v.frames.track().Frames[frame][channel]; isPattern(number) {
		return v.song().Patterns[number-1][:]
	}
	return make([]chip.Row, chip.Rows)
}

func (v *patternView) pattern() []chip.Row { return v.patternAt(v.frames.row, v.frames.channel) }

// editPattern gives a silent channel a free pattern, if the edit leaves anything in it.
func (v *patternView) editPattern(edit func([]chip.Row)) {
	pattern := chip.Pattern(v.pattern())
	edit(pattern[:])
	v.change(func(song *chip.Song) {
		number := &song.Tracks[v.frames.number].Frames[v.frames.row][v.frames.channel]
		if !isPattern(*number) {
			free, err := freePattern(song)
			if pattern == (chip.Pattern{}) || !v.try(err) {
				return
			}
			*number = free
		}
		song.Patterns[*number-1] = pattern
	})
}

func (v *patternView) editRows(edit func(*chip.Row)) {
	from, to := v.span()
	v.editPattern(func(rows []chip.Row) {
		for i := from; i < to; i++ {
			edit(&rows[i])
		}
	})
}

func (v *patternView) previewRow() {
	row := v.pattern()[v.row]
	if pitch, ok := row.Pitch(); ok {
		v.preview(int(row.Sound), pitch)
	}
}

func (v *patternView) actions() []pane.Action {
	return slices.Concat(v.frames.trackActions(), []pane.Action{
		pane.NewAction("Choose the sound for new notes…", v.sounds.chooseSound, "W"),
		pane.NewAction("Open the note's sound", v.openSound, "Enter"),
		pane.NewAction("Octave down", func() { v.setOctave(v.octave - 1) }, "<"),
		pane.NewAction("Octave up", func() { v.setOctave(v.octave + 1) }, ">"),
		pane.NewAction("Next channel", func() { v.frames.channel = (v.frames.channel + 1) % chip.Channels }, "E", "Ctrl+Right"),
		pane.NewAction("Previous channel", func() { v.frames.moveAcross(-1) }, "Ctrl+Left"),
		pane.NewAction("Erase notes or commands", func() { v.erase(); v.advance() }, ".", "Delete"),
		pane.NewAction("Erase the row above", func() { v.jumpTo(v.row - 1); v.erase() }, "Backspace"),
		pane.NewAction("Raise the value, or transpose up", func() { v.nudge(1) }, "+", "="),
		pane.NewAction("Lower the value, or transpose down", func() { v.nudge(-1) }, "-"),
		pane.NewAction("Transpose up an octave", func() { v.transpose(semitones) }, ")"),
		pane.NewAction("Transpose down an octave", func() { v.transpose(-semitones) }, "("),
	}, rowActions(v.chipEditor, &v.cursor, v.pattern, v.editPattern, formatRow))
}

func (v *patternView) hints() []widget.StatusItem {
	entry := [columns][2]string{{"z-m q-p", "notes"}, {"0-9", "sound"}, {"mcjspvd", "command"}, {"0-f", "X"}, {"0-f", "Y"}}[v.column]
	return []widget.StatusItem{
		widget.KeyHint(entry[0], entry[1], 9), widget.KeyHint("1", "stop", 7), widget.KeyHint(".", "erase", 6),
		widget.KeyHint("E", "channel", 5), widget.KeyHint("+ -", "change", 4), widget.KeyHint("M", "select", 3),
		widget.KeyHint("Tab", "frames", 8),
	}
}

func (v *patternView) rowCursor() *cursor { return &v.cursor }
func (v *patternView) lastRow() int       { return v.frames.track().Rows - 1 }
func (v *patternView) setOctave(n int)    { v.octave = clamp(n, 0, chip.Octaves-1) }

// play starts the frame over when nothing would be heard from the cursor, as after typing a tune.
func (v *patternView) play(fromStart bool) {
	if fromStart {
		v.frames.playFrom(0, 0)
		return
	}
	first, _ := v.span()
	hasNote := func(r chip.Row) bool { return r.Note >= chip.FirstNote }
	v.frames.playFrom(v.frames.row, pick(first <= v.lastRow() && slices.ContainsFunc(v.pattern()[first:], hasNote), first, 0))
}

func (v *patternView) moveAcross(by int) {
	at := clamp(v.frames.channel*columns+v.column+by, 0, chip.Channels*columns-1)
	v.frames.channel, v.column = at/columns, at%columns
}

func (v *patternView) openSound() {
	if row := v.pattern()[v.row]; row.Note >= chip.FirstNote {
		v.sounds.open(int(row.Sound))
	}
	v.view = v.sounds
}

func commandOf(letter byte) int {
	return slices.IndexFunc(chip.Commands(), func(c chip.Command) bool { return rune(c.Letter) == unicode.ToUpper(rune(letter)) })
}

func (v *patternView) typeChar(char byte) {
	digit, isDigit := digitOf(char)
	hex, key, command := strings.IndexByte(hexDigits, char), strings.IndexByte(pianoKeys, char), commandOf(char)
	switch {
	case v.column == noteColumn && (char == '1' || char == 'a'):
		v.deselect()
		v.editRows(func(r *chip.Row) { r.Note, r.Octave, r.Sound = chip.StopNote, 0, 0 })
		v.advance()
	case v.column == noteColumn && key >= 0:
		v.enterKey(key)
	case v.column == soundColumn && isDigit:
		if v.typeNumber(&v.digits, [3]int{v.frames.row, v.row, v.frames.channel}, digit, chip.Sounds-1, v.setSound) {
			v.advance()
		}
	case v.column == commandColumn && command > 0:
		v.setCommand(command)
	case v.column > commandColumn && hex >= 0:
		v.setArgument(func(uint8) int { return hex })
		v.column = yColumn
	}
}

func (v *patternView) enterKey(key int) {
	pitch := v.octave*semitones + key
	if pitch >= chipPitches {
		v.env.Warn(errChipPitch)
		return
	}
	v.deselect()
	v.editRows(func(r *chip.Row) {
		r.SetPitch(pitch)
		r.Sound = uint8(v.sounds.number)
	})
	v.previewRow()
	v.advance()
}

func (v *patternView) setSound(number int) {
	v.sounds.open(number)
	v.editRows(func(r *chip.Row) {
		if r.Note >= chip.FirstNote {
			r.Sound = uint8(v.sounds.number)
		}
	})
	v.previewRow()
}

// setCommand moves on to the arguments.
func (v *patternView) setCommand(n int) {
	command := chip.Commands()[n]
	v.editRows(func(r *chip.Row) {
		if int(r.Command) != n {
			r.Command, r.X, r.Y = uint8(n), command.X, command.Y
		}
	})
	v.column = xColumn
}

func (v *patternView) setArgument(value func(old uint8) int) {
	v.editRows(func(r *chip.Row) {
		if argument := pick(v.column == xColumn, &r.X, &r.Y); r.Command != 0 {
			*argument = uint8(clamp(value(*argument), 0, chip.MaxLevel))
		}
	})
}

// erase takes the whole of selected rows, and otherwise the note or the command under the cursor.
func (v *patternView) erase() {
	v.editRows(func(r *chip.Row) {
		if v.selecting() || v.column < commandColumn {
			r.Note, r.Octave, r.Sound = 0, 0, 0
		}
		if v.selecting() || v.column >= commandColumn {
			r.Command, r.X, r.Y = 0, 0, 0
		}
	})
}

func (v *patternView) nudge(by int) {
	switch v.column {
	case noteColumn:
		v.transpose(by)
	case soundColumn:
		v.setSound(int(v.pattern()[v.row].Sound) + by)
	case xColumn, yColumn:
		v.setArgument(func(old uint8) int { return int(old) + by })
	}
}

// transpose moves all the selected notes or none, so that a tune keeps its shape.
func (v *patternView) transpose(by int) {
	from, to := v.span()
	for _, row := range v.pattern()[from:to] {
		if pitch, ok := row.Pitch(); ok && (pitch+by < 0 || pitch+by >= chipPitches) {
			v.env.Warn(errChipPitch)
			return
		}
	}
	v.editRows(func(r *chip.Row) {
		if pitch, ok := r.Pitch(); ok {
			r.SetPitch(pitch + by)
		}
	})
	v.previewRow()
}

// rowTexts returns a row's columns, with dots for what it lacks.
func rowTexts(r chip.Row) [columns]string {
	texts := [columns]string{"···", "··", "·", "·", "·"}
	if pitch, ok := r.Pitch(); ok {
		texts[noteColumn], texts[soundColumn] = chipPitchName(pitch), fmt.Sprintf("%02d", r.Sound)
	} else if r.Note == chip.StopNote {
		texts[noteColumn] = "off"
	}
	if r.Command != 0 {
		texts[commandColumn], texts[xColumn], texts[yColumn] = string(chip.Commands()[r.Command].Letter), hexDigits[r.X:][:1], hexDigits[r.Y:][:1]
	}
	return texts
}

func formatRow(r chip.Row) string {
	t := rowTexts(r)
	return strings.ReplaceAll(t[noteColumn]+" "+t[soundColumn]+" "+strings.Join(t[commandColumn:], ""), "·", ".")
}

// parseRow reads what formatRow writes. Any of its three words may be left out.
func parseRow(line string) (r chip.Row, err error) {
	for word := range strings.FieldsSeq(strings.ToLower(line)) {
		pitch, isPitch := parseChipPitch(word)
		sound, isSound := numberIn(word, 0, chip.Sounds-1)
		switch {
		case strings.Trim(word, ".·") == "":
		case word == "off":
			r.Note = chip.StopNote
		case isPitch:
			r.SetPitch(pitch)
		case isSound:
			r.Sound = uint8(sound)
		case len(word) == 3 && commandOf(word[0]) > 0 && strings.Trim(word[1:], hexDigits) == "":
			r.Command = uint8(commandOf(word[0]))
			r.X, r.Y = uint8(strings.IndexByte(hexDigits, word[1])), uint8(strings.IndexByte(hexDigits, word[2]))
		default:
			return r, errors.New("a row is a note, a sound and a command, such as C#4 01 M88")
		}
	}
	return r, nil
}

func (v *patternView) paste(text string) (int, error) {
	return pasteRows(&v.cursor, text, parseRow, func(from int, pasted []chip.Row) {
		v.editPattern(func(rows []chip.Row) { copy(rows[from:], pasted) })
	})
}
