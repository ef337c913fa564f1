package video

import (
	"image"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/video/bitmap"
	"tty8/tui/video/cells"
	"tty8/tui/widget"
)

// A route is where and how pictures are shown. While it stays the same, the last one is still there.
type route struct {
	canvas widget.Canvas
	corner image.Point // of the grid or the image, on the screen
	epoch  int

	depth   cells.Depth // for cells
	direct  bool        // They go past tcell, which is locked out.
	recolor bool        // They may use the terminal's own colours, redefined.

	mode    Mode        // for an image
	size    image.Point // in pixels
	stretch image.Point // the cells that the terminal is to scale it to, if their size is unknown
}

// An output sends the terminal what has changed since the last picture.
type output struct {
	route      route // zero while nothing is claimed
	hasPalette bool
	out        []byte

	painter cells.Painter
	writer  cells.Writer
	sixel   bitmap.Sixel
	kitty   bitmap.Kitty
	sent    console.Frame // the last picture
	madeFor recipe        // if it was cells
}

// A recipe is what decides a frame's cells, besides the room for them.
type recipe struct {
	mode Mode
	term.Capabilities
}

// claim starts afresh, unless the route is that of the last picture.
func (o *output) claim(t terminal, r route) {
	if r.epoch = t.Epoch(); r == o.route {
		return
	}
	o.release(t)
	o.route = r
	switch {
	case r.direct:
		r.canvas.Fill(widget.Backdrop) // which shows for a moment after a resize
		lock(r.canvas, true)
		o.hasPalette = r.recolor && t.BorrowPalette()
	case r.mode.IsImage():
		// This needs no lock: tcell draws the backdrop first, and then has no cause to again.
		r.canvas.Fill(widget.Backdrop)
	}
	if r.mode == Kitty {
		t.OnLeave(bitmap.KittyRemoveAll)
	}
}

// release gives the canvas back. Unlocking makes tcell draw every cell, which wipes out a sixel too.
func (o *output) release(t terminal) {
	if o.route.direct || o.route.mode == Sixel {
		lock(o.route.canvas, false)
	}
	o.send(t, o.kitty.AppendRemoval(o.out[:0]))
	if o.hasPalette {
		t.ReturnPalette()
	}
	o.painter.Forget()
	o.writer.Forget()
	o.route, o.madeFor, o.sent.Width, o.hasPalette = route{}, recipe{}, 0, false
}

func lock(canvas widget.Canvas, locked bool) {
	canvas.Screen.LockRegion(canvas.Area.Min.X, canvas.Area.Min.Y, canvas.Area.Dx(), canvas.Area.Dy(), locked)
}

func (o *output) sendCells(t terminal, grid *cells.Grid, colors []console.Color) {
	if !o.route.direct {
		o.painter.Paint(o.route.canvas.Screen, o.route.corner, grid, o.route.depth)
		return
	}
	out := o.out[:0]
	if o.hasPalette {
		out = o.writer.Redefine(out, colors[:min(len(colors), term.PaletteSize)])
	}
	o.send(t, o.writer.Append(out, o.route.corner, grid, o.route.depth))
}

func (o *output) sendImage(t terminal, frame *console.Frame) {
	if o.sent.LooksLike(frame) {
		return
	}
	o.sent.CopyFrom(frame)
	out := cells.AppendMove(o.out[:0], o.route.corner)
	if zoom := o.route.size.X / frame.Width; o.route.mode == Kitty {
		o.send(t, o.kitty.Append(out, frame, zoom, o.route.stretch))
	} else {
		o.send(t, o.sixel.Append(out, frame, zoom))
	}
}

// send queues bytes, and keeps their memory for the next.
func (o *output) send(t terminal, out []byte) {
	if o.out = out; len(out) > 0 {
		t.Queue(out)
	}
}
