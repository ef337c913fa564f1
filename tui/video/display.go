package video

import (
	"image"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/widget"
)

// A Display shows frames in one rectangle of a terminal. Several may share a terminal.
type Display struct {
	Mode Mode // the wish

	terminal *term.Terminal
	grid     Grid
	painter  Painter
	sharp    image.Point
	lossy    bool
}

// NewDisplay returns a display in [Auto] mode.
func NewDisplay(terminal *term.Terminal) *Display { return &Display{terminal: terminal} }

// Draw shows the whole frame in the middle of the canvas, with the backdrop around it.
func (d *Display) Draw(canvas widget.Canvas, frame *console.Frame) {
	d.render(canvas, frame)
	d.painter.Paint(canvas.Screen, canvas.Area.Min, &d.grid)
}

// DrawDimmed shows the frame faded, in ordinary cells that a menu can be drawn over.
func (d *Display) DrawDimmed(canvas widget.Canvas, frame *console.Frame) {
	d.render(canvas, frame)
	d.grid.Dim(console.Color(widget.Backdrop.Hex()))
	d.painter.Paint(canvas.Screen, canvas.Area.Min, &d.grid)
}

func (d *Display) render(canvas widget.Canvas, frame *console.Frame) {
	d.sharp = SharpSize(frame)
	d.lossy = canvas.Size().X < d.sharp.X || canvas.Size().Y < d.sharp.Y
	d.grid.Render(frame, canvas.Size(), console.Color(widget.Backdrop.Hex()))
}

// Hide gives the display's cells back to the screen.
func (d *Display) Hide() { d.grid = Grid{} }

// Shown returns the mode that the last Draw used.
func (d *Display) Shown() Mode {
	if d.lossy {
		return Scaled
	}
	return Blocks
}

// NextMode returns the mode to try after the present wish.
func (d *Display) NextMode() Mode { return (d.Mode + 1) % Mode(len(Modes())) }

// Hint returns the canvas size that would show every pixel, if the last Draw lost some.
func (d *Display) Hint() (size image.Point, ok bool) { return d.sharp, d.lossy }
