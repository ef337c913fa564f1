package editor

import (
	"github.com/gdamore/tcell/v2"

	"tty8/tui/widget"
)

const maxMessageRows = 5

// A message is shown until the next key. The zero message shows nothing.
type message struct {
	text  string
	color tcell.Color
}

// Say implements [pane.Host].
func (e *Editor) Say(text string) { e.message = message{text, widget.Text} }

// Warn implements [pane.Host].
func (e *Editor) Warn(err error) {
	if err != nil {
		e.message = message{err.Error(), widget.Danger}
	}
}

func (m message) lines(c widget.Canvas) []widget.Line {
	if m.text == "" {
		return nil
	}
	return widget.Paragraph(" ", m.text, m.color, c.Size().X-2)
}

// place returns the rows at the bottom of a canvas that the message needs.
func (m message) place(c widget.Canvas) widget.Canvas {
	rows := min(len(m.lines(c)), maxMessageRows)
	return c.Part(0, c.Size().Y-rows, c.Size().X, rows)
}

func (m message) isWarning() bool { return m.color == widget.Danger }
