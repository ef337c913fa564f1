package tracker

import (
	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

// unsupported is the pane of a machine that describes no tracker.
type unsupported struct{ machine *console.Machine }

func (unsupported) Title() string              { return "Sound" }
func (unsupported) Actions() []pane.Action     { return nil }
func (unsupported) Handle(tcell.Event)         {}
func (unsupported) Hints() []widget.StatusItem { return nil }
func (unsupported) Reveal(document.Place) bool { return false }

func (u unsupported) Draw(c widget.Canvas, _ pane.State) {
	c.Fill(widget.Backdrop)
	lines := widget.Paragraph(" ", "The tracker cannot edit the sound of "+u.machine.Title+".", widget.Faint, c.Size().X-2)
	c.Part(0, 1, c.Size().X, len(lines)).PrintLines(lines, widget.Backdrop)
}
