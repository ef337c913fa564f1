package tracker

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/tui/widget"
)

// The fewest rows of a view in which each of its extras is worth the room.
const (
	rowsForGuide  = 8
	rowsForPicker = 12
	rowsForTable  = 1 + carts.MaxNotes/2 // a heading, and every note in two columns
)

func (v *soundView) controlsWidth() int { return noteControlsWidth }

func (v *soundView) draw(bar *strip, c widget.Canvas) {
	e, size := v.edit, c.Size()
	bar.stepper(stepper{"octave", "<", ">", e.octave, e.setOctave, nil})
	bar.button("W", nameOf(v.env.Doc.Machine().Tracker.Waves, e.pen.Wave), v.nextPenWave)
	bar.button("V", fmt.Sprint("volume ", e.pen.Volume), v.nextPenVolume)

	top, bottom := 0, size.Y
	if size.Y >= rowsForGuide {
		bottom--
		v.drawGuide(v.strip(c.Row(bottom), widget.Backdrop))
	}
	if size.Y >= rowsForPicker {
		top = v.drawPicker(c.Part(0, 0, size.X, max(bottom-1-rowsForTable, 1)), e.number, v.soundMark, v.open)
	}
	v.drawSettings(v.strip(c.Row(top), widget.Surface))
	if len(v.filters()) > 0 && size.Y >= rowsForPicker {
		top++
		v.drawFilters(v.strip(c.Row(top), widget.Surface))
	}
	v.drawNotes(c.Part(0, top+1, size.X, bottom-top-1))
}

// drawNotes puts the graph beside the table or under it, where there is room.
func (v *soundView) drawNotes(c widget.Canvas) {
	if v.graphOnly {
		v.drawGraph(c)
		return
	}
	size := c.Size()
	v.table = v.table.fitted(c, v.env.Doc.Machine().Tracker)
	v.drawTable(c)
	if used := v.table.size(); size.X-used.X >= graphMinWidth {
		v.drawGraph(c.Part(used.X, 0, size.X, size.Y))
	} else if size.Y-used.Y >= graphMinHeight {
		v.drawGraph(c.Part(0, used.Y, size.X, size.Y))
	}
}

func (v *soundView) drawSettings(s *strip) {
	e, sound := v.edit, v.edit.sound()
	s.stepper(stepper{" sound", "[", "]", e.number, v.open, v.chooseSound})
	s.stepper(stepper{"speed", "{", "}", e.speed(), e.setSpeed, v.askSpeed})
	loop := "loop off"
	if loops(sound) {
		loop = fmt.Sprintf("loop %d-%d", sound.LoopStart, sound.LoopEnd)
	}
	s.button("L", loop, v.askLoop)
	s.button("N", fmt.Sprint("length ", e.length()), v.askLength)
	v.drawNoDevice(s)
	s.textIfFits(fmt.Sprint(e.beatsPerMinute(), " bpm"), widget.Faint)
}

// drawPicker shows every sound in the colour of its wave: by number if there is room, else as a
// mark. It returns the rows that it took.
func (t *tracker) drawPicker(c widget.Canvas, current int, mark func(int) (string, tcell.Color), open func(int)) int {
	const group, numberWidth = 8, 3
	size, perRow := c.Size(), carts.MaxSounds
	for perRow > group && perRow*numberWidth > size.X {
		perRow /= 2
	}
	numbered := carts.MaxSounds/perRow <= min(size.Y, 4)
	if !numbered {
		perRow = carts.MaxSounds
		if size.X < perRow+perRow/group {
			return 0
		}
	}
	var s *strip
	for number := range carts.MaxSounds {
		if number%perRow == 0 {
			s = t.strip(c.Row(number/perRow), widget.Backdrop)
		}
		if numbered || number%group == 0 {
			s.gap(1)
		}
		label, color := mark(number)
		if numbered {
			label = fmt.Sprintf("%02d", number)
		}
		s.Pointer.Click(s.cell(label, color, number == current), func() { open(number) })
	}
	rows := carts.MaxSounds / perRow
	t.pointer.Add(widget.Target{Area: c.Part(0, 0, size.X, rows).Area, Wheel: func(down int) { open(current + down) }})
	return rows
}

func (t *tracker) soundMark(number int) (string, tcell.Color) {
	sound := t.env.Doc.Assets().Sound(number)
	if note, ok := firstAudible(sound); ok {
		return "■", waveColor(note.Wave)
	}
	if len(sound.Notes) > 0 {
		return "■", widget.Faint
	}
	return "·", dimColor
}

// drawGuide shows what can be typed in the cursor's field. A click types it.
func (v *soundView) drawGuide(s *strip) {
	s.gap(1)
	switch tracker := v.env.Doc.Machine().Tracker; v.edit.field {
	case pitchField:
		s.piano(func(key int) string { return pitchName(v.edit.keyPitch(key)) }, pitches-v.edit.keyPitch(0), v.enterKey)
	case waveField:
		v.drawValues(s, tracker.Waves)
	case volumeField:
		v.drawValues(s, []string{"silent", "▁", "▂", "▃", "▄", "▅", "▆", "▇"})
	case effectField:
		v.drawValues(s, tracker.Effects)
	}
}

// drawValues shortens the names until they all fit.
func (v *soundView) drawValues(s *strip, names []string) {
	widthAt := func(letters int) (width int) {
		for value, name := range names {
			width += widget.Width(fmt.Sprintf("%d %.*s ", value, letters, name))
		}
		return width
	}
	letters := longest(names)
	for letters > 1 && !s.fits(widthAt(letters)) {
		letters--
	}
	for value, name := range names {
		area := s.text(fmt.Sprint(value), widget.Accent).Union(s.text(fmt.Sprintf(" %.*s ", letters, name), widget.Text))
		s.Pointer.Click(area, func() { v.enterValue(value) })
	}
}

// piano draws up to so many of the pianoKeys, between the names of the first and the last.
func (s *strip) piano(name func(key int) string, keys int, press func(key int)) {
	s.text(name(0)+" ", widget.Faint)
	format := "%c"
	if s.fits(3 * len(pianoKeys)) {
		format = " %c▕"
	} else if s.fits(2 * len(pianoKeys)) {
		format = "%c▕"
	}
	last := min(len(pianoKeys), keys) - 1
	for key, char := range pianoKeys[:last+1] {
		color, background := widget.Backdrop, widget.Text
		if isSharp(key) {
			color, background = widget.Text, widget.Surface
		}
		s.Pointer.Click(s.paint(fmt.Sprintf(format, char), color, background), func() { press(key) })
	}
	s.textIfFits(" "+name(last), widget.Faint)
}
