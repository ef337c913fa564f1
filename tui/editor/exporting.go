package editor

import (
	"image"
	"sync/atomic"

	"tty8/tui/term"
	"tty8/tui/widget"
)

// exporting is the overlay of an export that is under way. Closing it stops the export.
type exporting struct {
	path    string
	notes   []string
	percent atomic.Int32
	stop    func()
}

func (*exporting) press(term.Key) {}
func (*exporting) paste(string)   {}
func (*exporting) scroll(int)     {}

// click takes the whole window to be inside: a stray click cancels nothing.
func (*exporting) click(image.Point) bool { return true }

func (x *exporting) draw(c, hintRow widget.Canvas) {
	const barWidth, percentWidth = 36, 5
	panel := widget.Panel{Title: "Exporting", Color: widget.Accent, Menu: &widget.Menu{}}
	width := max(min(panel.Room(c).X-percentWidth, barWidth), 1)
	panel.Body = []widget.Line{
		plain(widget.Shorten(x.path, width), widget.Text),
		plain(widget.Progress(int(x.percent.Load()), 100, width), widget.Accent),
	}
	for _, note := range x.notes {
		for _, line := range widget.Wrap(note, width+percentWidth) {
			panel.Body = append(panel.Body, plain(line, widget.Text))
		}
	}
	panel.Draw(c)
	hintRow.Status(hints("Esc", "cancel"))
}
