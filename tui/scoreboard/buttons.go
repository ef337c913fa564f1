package scoreboard

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/widget"
)

// keyName returns a key's name as buttons have it. Every key that leaves a screen counts as Esc.
func keyName(key term.Key) string {
	switch letter := key.Letter(); {
	case letter == 'q' || key.Code == tcell.KeyCtrlC:
		return "Esc"
	case letter > ' ':
		return strings.ToUpper(string(letter))
	}
	return key.Name()
}

// drawButtons centres buttons in a row.
func drawButtons(row widget.Canvas, pointer *widget.Pointer, buttons []widget.Button) {
	width := 0
	for _, button := range buttons {
		width += button.Width()
	}
	row.Fill(widget.Surface)
	strip := widget.Strip{Row: row, Pointer: pointer, X: max(row.Size().X-width, 0) / 2}
	for _, button := range buttons {
		strip.Button(button, widget.Faint, widget.Surface)
	}
}
