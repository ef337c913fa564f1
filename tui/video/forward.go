package video

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/widget"
)

// Transparent is the background of the cells in which a [Forwarder] is to show a dimmed picture.
const Transparent = tcell.ColorReset

// A Placement is how a [Display] is asked to show a frame.
type Placement struct {
	Area   image.Rectangle // in the screen's cells
	Mode   Mode
	Dimmed bool
}

// A Forwarder is a [term.Remote] that sends frames as they are, to a display at its client.
type Forwarder interface {
	// Forward adds a picture to the frame that is being drawn. It must not keep the frame.
	Forward(Placement, *console.Frame)
}

// forward only works out where the client will put the picture, for the mouse.
func (d *Display) forward(canvas widget.Canvas, c *conditions, dimmed bool) {
	if d.shown.IsImage() {
		d.locateImage(canvas, c)
	} else {
		d.locateCells(canvas, c)
	}
	if dimmed {
		canvas.Fill(Transparent)
	}
	d.forwarder.Forward(Placement{canvas.Area, d.Mode, dimmed}, c.frame)
}
