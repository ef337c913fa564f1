package tracker

import (
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/tui/widget"
)

const (
	notesPerBeat = 4

	playheadColor = tcell.ColorValid | tcell.ColorIsRGB | 0x005f5f // behind what is being heard
	dimColor      = tcell.ColorValid | tcell.ColorIsRGB | 0x585858 // of what is empty
)

// waveColor tells waves apart at a glance. Like the theme's, the colours are among the fixed 240.
func waveColor(wave carts.Wave) tcell.Color {
	colors := [...]int32{0x87d787, 0x87afff, 0xffaf5f, 0xd7afd7, 0x5fd7af, 0xff8787, 0xd7d75f, 0xaf87ff}
	return tcell.NewHexColor(colors[int(wave)%len(colors)])
}

func noteColor(note carts.Note) tcell.Color {
	if note.Volume == 0 {
		return dimColor
	}
	return waveColor(note.Wave)
}

// A strip writes text and controls along a row, from the left.
type strip struct {
	widget.Strip
	background tcell.Color
}

// strip clears the first row of a canvas, and returns a strip on it.
func (t *tracker) strip(c widget.Canvas, background tcell.Color) *strip {
	c.Row(0).Fill(background)
	return &strip{widget.Strip{Row: c.Row(0), Pointer: &t.pointer}, background}
}

// paint returns the part of the screen that the text took.
func (s *strip) paint(text string, color, background tcell.Color) image.Rectangle {
	return s.Write(widget.Plain(text, color), background)
}

func (s *strip) text(text string, color tcell.Color) image.Rectangle {
	return s.paint(text, color, s.background)
}

// cell is text that stands out while it is the chosen one.
func (s *strip) cell(text string, color tcell.Color, chosen bool) image.Rectangle {
	if chosen {
		return s.paint(text, widget.Backdrop, widget.Accent)
	}
	return s.text(text, color)
}

func (s *strip) gap(width int) { s.X += width }

func (s *strip) fits(width int) bool { return width <= s.Left() }

// textIfFits writes text only if all of it fits.
func (s *strip) textIfFits(text string, color tcell.Color) {
	if s.fits(widget.Width(text)) {
		s.text(text, color)
	}
}

// button shows a key and what it does, if they fit, and does that on a click.
func (s *strip) button(key, label string, do func()) {
	if caption := (widget.Button{Key: key, Label: label}).Caption(widget.Text); s.fits(caption.Width()) {
		s.Pointer.Click(s.Write(caption, s.background), do)
		s.gap(2)
	}
}

// A stepper is a number between the two keys that change it.
type stepper struct {
	label, less, more string
	value             int
	set               func(int)
	pick              func() // on a click on the label or the number; may be nil
}

func (s *strip) stepper(st stepper) {
	number := fmt.Sprintf("%2d", st.value)
	if !s.fits(len(st.label + st.less + number + st.more + "   ")) {
		return
	}
	label := s.text(st.label, widget.Faint)
	less := s.text(" "+st.less, widget.Accent)
	value := s.text(number+" ", widget.Text)
	more := s.text(st.more+" ", widget.Accent)
	s.gap(1)
	s.Pointer.Click(less, func() { st.set(st.value - 1) })
	s.Pointer.Click(more, func() { st.set(st.value + 1) })
	if st.pick != nil {
		s.Pointer.Click(label, st.pick)
		s.Pointer.Click(value, st.pick)
	}
	s.Pointer.Add(widget.Target{Area: label.Union(more), Wheel: func(down int) { st.set(st.value - down) }})
}

// fit cuts or pads a name to a width.
func fit(name string, width int) string { return fmt.Sprintf("%-*.*s", width, width, name) }

// nameOf gives the number of a value that the machine has no name for.
func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return fmt.Sprint(value)
	}
	return names[value]
}
