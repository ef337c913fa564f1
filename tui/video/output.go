package video

import (
	"bytes"
	"image"
	"slices"
	"strconv"

	"tty8/console"
	"tty8/tui/video/bitmap"
	"tty8/tui/video/cells"
	"tty8/tui/widget"
)

// These keep the cursor and the colours as tcell left them.
const saveCursor, restoreCursor = "\x1b7", "\x1b8"

// A route is where and how pictures are shown. While it stays the same, the last one is still there.
type route struct {
	canvas widget.Canvas
	corner image.Point // of the grid or the image, on the screen
	epoch  int

	depth  cells.Depth // for cells
	direct bool        // They go past tcell, which is locked out.

	mode    Mode        // for an image
	size    image.Point // in pixels
	stretch image.Point // the cells that the terminal is to scale it to, if their size is unknown
}

// An output sends the terminal what has changed since the last picture.
type output struct {
	route route // zero while nothing is claimed
	out   []byte

	painter cells.Painter
	writer  cells.Writer
	sixel   bitmap.Sixel
	kitty   bitmap.Kitty
	sent    console.Frame // the last image
	tidies  bool          // the terminal has been told how to remove kitty images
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
	case r.mode.isImage():
		// This needs no lock: tcell draws the backdrop first, and then has no cause to again.
		r.canvas.Fill(widget.Backdrop)
	}
	if r.mode == Kitty && !o.tidies {
		t.OnLeave(bitmap.KittyRemoveAll)
		o.tidies = true
	}
}

// release gives the canvas back. Unlocking makes tcell draw every cell, which wipes out a sixel too.
func (o *output) release(t terminal) {
	if o.route.direct || o.route.mode == Sixel {
		lock(o.route.canvas, false)
	}
	if o.out = o.kitty.AppendRemoval(o.out[:0]); len(o.out) > 0 {
		t.Queue(o.out)
	}
	o.painter.Forget()
	o.writer.Forget()
	o.route, o.sent.Width = route{}, 0
}

func lock(canvas widget.Canvas, locked bool) {
	canvas.Screen.LockRegion(canvas.Area.Min.X, canvas.Area.Min.Y, canvas.Area.Dx(), canvas.Area.Dy(), locked)
}

func (o *output) sendCells(t terminal, grid *cells.Grid) {
	if !o.route.direct {
		o.painter.Paint(o.route.canvas.Screen, o.route.corner, grid, o.route.depth)
		return
	}
	o.out = o.writer.Append(append(o.out[:0], saveCursor...), o.route.corner, grid, o.route.depth)
	if len(o.out) > len(saveCursor) {
		o.flush(t)
	}
}

func (o *output) sendImage(t terminal, frame *console.Frame) {
	if samePicture(&o.sent, frame) {
		return
	}
	o.sent.CopyFrom(frame)
	o.out = strconv.AppendInt(append(o.out[:0], saveCursor+"\x1b["...), int64(o.route.corner.Y+1), 10)
	o.out = append(strconv.AppendInt(append(o.out, ';'), int64(o.route.corner.X+1), 10), 'H')
	if zoom := o.route.size.X / frame.Width; o.route.mode == Kitty {
		o.out = o.kitty.Append(o.out, frame, zoom, o.route.stretch)
	} else {
		o.out = o.sixel.Append(o.out, frame, zoom)
	}
	o.flush(t)
}

func (o *output) flush(t terminal) {
	o.out = append(o.out, restoreCursor...)
	t.Queue(o.out)
}

func samePicture(a, b *console.Frame) bool {
	return a.Width == b.Width && bytes.Equal(a.Pixels, b.Pixels) && slices.EqualFunc(a.Palettes, b.Palettes, slices.Equal)
}
