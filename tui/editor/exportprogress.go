package editor

import (
	"image"
	"sync/atomic"

	"tty8/console"
	"tty8/tui/widget"
)

// exportProgress is the overlay of an export that is under way. Closing it stops the export.
type exportProgress struct {
	ignoreInput
	path    string
	notes   []string
	percent atomic.Int32
	stop    func()
}

// click treats the whole window as inside, so that a stray click does not cancel the export.
func (*exportProgress) click(image.Point) bool { return true }

func (x *exportProgress) draw(c, hintRow widget.Canvas) {
	const mostWidth, margin, percentWidth = 42, 3, 5
	width := max(min(c.Size().X-2*margin, mostWidth), percentWidth+1)
	lines := []widget.Line{
		widget.Plain(console.Shorten(x.path, width), widget.Text),
		widget.Plain(widget.Progress(int(x.percent.Load()), 100, width-percentWidth), widget.Accent),
	}
	for _, note := range x.notes {
		lines = append(lines, widget.Paragraph("", note, widget.Text, width)...)
	}
	box := c.Centre(width+2*margin, len(lines)+4)
	box.Box("Exporting", widget.Accent)
	box.Centre(width, len(lines)).PrintLines(lines, widget.Surface)
	hintRow.Status(hints("Esc", "cancel"))
}
