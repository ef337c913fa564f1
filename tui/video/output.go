package video

import (
	"image"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/video/bitmap"
	"tty8/tui/video/cells"
	"tty8/tui/widget"
)

// A target is where and how frames are shown. While it stays the same, only changes need sending.
type target struct {
	canvas widget.Canvas
	corner image.Point // of the grid or the image, on the screen
	epoch  int

	depth   cells.Depth // for cells
	direct  bool        // They bypass tcell, whose region is locked.
	recolor bool        // They may use the terminal's own colours, redefined.

	mode    Mode        // for an image
	size    image.Point // in pixels
	stretch image.Point // the cells that the terminal is to scale it to, if their size is unknown
}

// An output sends the terminal what has changed since the last picture.
type output struct {
	target     target // zero when nothing is shown
	hasPalette bool
	out        []byte

	painter cells.Painter
	writer  cells.Writer
	sixel   bitmap.Sixel
	kitty   bitmap.Kitty
	sent    console.Frame // the last picture
	cellKey cellKey       // if it was cells
}

// A cellKey is what decides a frame's cells, besides the space for them.
type cellKey struct {
	mode Mode
	term.Capabilities
}

// setTarget prepares the canvas for a target, unless the last frame had the same.
func (o *output) setTarget(t terminal, next target) {
	next.epoch = t.Epoch()
	if next == o.target {
		return
	}
	o.release(t)
	o.target = next
	switch {
	case next.direct:
		next.canvas.Fill(widget.Backdrop) // which shows for a moment after a resize
		lock(next.canvas, true)
		o.hasPalette = next.recolor && t.BorrowPalette()
	case next.mode.IsImage():
		// This needs no lock: tcell draws the backdrop first, and never redraws it.
		next.canvas.Fill(widget.Backdrop)
	}
	if next.mode == Kitty {
		t.OnLeave(bitmap.KittyRemoveAll)
	}
}

// release gives the canvas back. Unlocking makes tcell draw every cell, which wipes out a sixel too.
func (o *output) release(t terminal) {
	if o.target.direct || o.target.mode == Sixel {
		lock(o.target.canvas, false)
	}
	o.send(t, o.kitty.AppendRemoval(o.out[:0]))
	if o.hasPalette {
		t.ReturnPalette()
	}
	o.painter.Forget()
	o.writer.Forget()
	o.target, o.cellKey, o.sent.Width, o.hasPalette = target{}, cellKey{}, 0, false
}

func lock(canvas widget.Canvas, locked bool) {
	canvas.Screen.LockRegion(canvas.Area.Min.X, canvas.Area.Min.Y, canvas.Area.Dx(), canvas.Area.Dy(), locked)
}

func (o *output) sendCells(t terminal, grid *cells.Grid, colors []console.Color) {
	if !o.target.direct {
		o.painter.Paint(o.target.canvas.Screen, o.target.corner, grid, o.target.depth)
		return
	}
	out := o.out[:0]
	if o.hasPalette {
		out = o.writer.Redefine(out, colors[:min(len(colors), term.PaletteSize)])
	}
	o.send(t, o.writer.Append(out, o.target.corner, grid, o.target.depth))
}

func (o *output) sendImage(t terminal, frame *console.Frame) {
	if o.sent.LooksLike(frame) {
		return
	}
	o.sent.CopyFrom(frame)
	out := cells.AppendMove(o.out[:0], o.target.corner)
	if zoom := o.target.size.X / frame.Width; o.target.mode == Kitty {
		o.send(t, o.kitty.Append(out, frame, zoom, o.target.stretch))
	} else {
		o.send(t, o.sixel.Append(out, frame, zoom))
	}
}

// send queues bytes, and keeps their memory for the next.
func (o *output) send(t terminal, out []byte) {
	o.out = out
	if len(out) > 0 {
		t.Queue(out)
	}
}
