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

// A route is where and how pictures go past tcell. While it stays the same, so does the last one.
type route struct {
	canvas widget.Canvas
	corner image.Point // of the grid or the image, on the screen
	epoch  int

	depth cells.Depth // for cells

	mode    Mode // for an image
	size    image.Point // in pixels
	stretch image.Point // the cells that the terminal is to scale it to, if their size is unknown
}

// direct sends pictures straight to the terminal, and keeps tcell from drawing over them.
type direct struct {
	route route // zero while nothing is claimed
	out   []byte

	writer cells.Writer
	sixel  bitmap.Sixel
	kitty  bitmap.Kitty
	sent   console.Frame // the last image
	tidies bool          // the terminal has been told how to remove kitty images
}

// claim takes a canvas from tcell, unless it is ours already, with the last picture still on it.
func (d *direct) claim(t terminal, r route) {
	if r.epoch = t.Epoch(); r == d.route {
		return
	}
	d.release(t)
	d.route = r
	// This is what tcell shows around an image, and for a moment after a resize.
	r.canvas.Fill(widget.Backdrop)
	if r.mode == Kitty && !d.tidies {
		t.OnLeave(bitmap.KittyRemoveAll)
		d.tidies = true
	}
	// An image needs no lock: tcell draws the backdrop before it, and then has no cause to again.
	if !r.mode.isImage() {
		lock(r.canvas, true)
	}
}

// release gives the canvas back. Unlocking makes tcell draw every cell, which wipes out a sixel too.
func (d *direct) release(t terminal) {
	if d.route == (route{}) {
		return
	}
	lock(d.route.canvas, false)
	if d.out = d.kitty.AppendRemoval(d.out[:0]); len(d.out) > 0 {
		t.Queue(d.out)
	}
	d.writer.Forget()
	d.route, d.sent.Width = route{}, 0
}

func lock(canvas widget.Canvas, locked bool) {
	canvas.Screen.LockRegion(canvas.Area.Min.X, canvas.Area.Min.Y, canvas.Area.Dx(), canvas.Area.Dy(), locked)
}

func (d *direct) sendCells(t terminal, grid *cells.Grid) {
	d.out = d.writer.Append(append(d.out[:0], saveCursor...), d.route.corner, grid, d.route.depth)
	if len(d.out) > len(saveCursor) {
		d.flush(t)
	}
}

func (d *direct) sendImage(t terminal, frame *console.Frame) {
	if samePicture(&d.sent, frame) {
		return
	}
	d.sent.CopyFrom(frame)
	d.out = strconv.AppendInt(append(d.out[:0], saveCursor+"\x1b["...), int64(d.route.corner.Y+1), 10)
	d.out = append(strconv.AppendInt(append(d.out, ';'), int64(d.route.corner.X+1), 10), 'H')
	if zoom := d.route.size.X / frame.Width; d.route.mode == Kitty {
		d.out = d.kitty.Append(d.out, frame, zoom, d.route.stretch)
	} else {
		d.out = d.sixel.Append(d.out, frame, zoom)
	}
	d.flush(t)
}

func (d *direct) flush(t terminal) {
	d.out = append(d.out, restoreCursor...)
	t.Queue(d.out)
}

func samePicture(a, b *console.Frame) bool {
	return a.Width == b.Width && bytes.Equal(a.Pixels, b.Pixels) && slices.EqualFunc(a.Palettes, b.Palettes, slices.Equal)
}
