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
	row        widget.Canvas
	mouse      *mouse
	background tcell.Color
	x          int
}

// newStrip clears the first row of a canvas.
func newStrip(c widget.Canvas, m *mouse, background tcell.Color) *strip {
	c.Row(0).Fill(background)
	return &strip{row: c.Row(0), mouse: m, background: background}
}

// paint returns the part of the screen that the text took.
func (s *strip) paint(text string, color, background tcell.Color) image.Rectangle {
	width := widget.Width(text)
	part := s.row.Part(s.x, 0, width, 1)
	part.Print(widget.Line{{Text: text, Color: color}}, background)
	s.x += width
	return part.Area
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

func (s *strip) gap(width int) { s.x += width }

func (s *strip) fits(width int) bool { return s.x+width <= s.row.Size().X }

// aside writes what can be done without, if it fits.
func (s *strip) aside(text string, color tcell.Color) {
	if s.fits(widget.Width(text)) {
		s.text(text, color)
	}
}

func (s *strip) onClick(area image.Rectangle, do func()) {
	s.mouse.add(target{area: area, press: func(pointer) { do() }})
}

// button shows a key and what it does, if they fit, and does that on a click.
func (s *strip) button(key, label string, do func()) {
	if s.fits(widget.Width(key + " " + label)) {
		s.onClick(s.text(key, widget.Accent).Union(s.text(" "+label, widget.Text)), do)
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
	s.onClick(less, func() { st.set(st.value - 1) })
	s.onClick(more, func() { st.set(st.value + 1) })
	if st.pick != nil {
		s.onClick(label, st.pick)
		s.onClick(value, st.pick)
	}
	s.mouse.add(target{area: label.Union(more), wheel: func(_ image.Point, up int) { st.set(st.value + up) }})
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
