package video

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/video/bitmap"
	"tty8/tui/video/cells"
	"tty8/tui/widget"
)

// resendAge is the age at which an unchanged image is sent again through tmux, which may have dropped it.
const resendAge = 500 * time.Millisecond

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
	box     bitmap.Box  // the cells that hold its placeholders, if it has them
}

// An output sends the terminal what has changed since the last picture.
type output struct {
	target     target // zero when nothing is shown
	hasPalette bool
	out        []byte

	painter      cells.Painter
	writer       cells.Writer
	sixel        bitmap.Sixel
	kitty        bitmap.Kitty
	placeholders bitmap.Placeholders
	sentAt       time.Time     // of the last image
	sent         console.Frame // the last picture
	cellKey      cellKey       // if it was cells
}

// A cellKey is what decides a frame's cells, besides the space for them.
type cellKey struct {
	mode Mode
	term.Capabilities
}

// setTarget prepares the canvas for a target, unless the last frame had the same.
func (o *output) setTarget(t terminal, next target) {
	next.epoch = t.Epoch()
	if caps := t.Capabilities(); next.mode == Kitty && caps.ThroughTmux {
		next.box = placeholderBox(next, caps)
	}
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
	switch {
	case next.hasPlaceholders():
		o.putPlaceholders()
		t.OnLeave(o.placeholders.Removal())
	case next.mode == Kitty:
		t.OnLeave(bitmap.KittyRemoveAll)
	}
}

func (t target) hasPlaceholders() bool { return t.box != bitmap.Box{} }

func placeholderBox(t target, caps term.Capabilities) bitmap.Box {
	if !knowsCell(caps) {
		return bitmap.Box{Cells: t.stretch}
	}
	cell := caps.CellPixels
	return bitmap.Box{Cells: image.Pt(divUp(t.size.X, cell.X), divUp(t.size.Y, cell.Y)), CellPixels: cell, Margin: backdrop()}
}

func (o *output) putPlaceholders() {
	corner, style := o.target.corner, tcell.StyleDefault.Background(widget.Backdrop)
	for y := range o.target.box.Cells.Y {
		for x := range o.target.box.Cells.X {
			text, color := o.placeholders.Cell(image.Pt(x, y))
			o.target.canvas.Screen.Put(corner.X+x, corner.Y+y, text, style.Foreground(tcell.PaletteColor(color)))
		}
	}
}

// release gives the canvas back. Unlocking makes tcell draw every cell, which wipes out a sixel too.
func (o *output) release(t terminal) {
	if o.target.direct || o.target.mode == Sixel {
		lock(o.target.canvas, false)
	}
	o.send(t, o.kitty.AppendRemoval(o.out[:0]))
	if o.target.hasPlaceholders() {
		t.Queue([]byte(o.placeholders.Removal()))
	}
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
	caps := t.Capabilities()
	t.NoteImage()
	mayBeLost := caps.ThroughTmux && time.Since(o.sentAt) >= resendAge
	if o.sent.LooksLike(frame) && !mayBeLost {
		return
	}
	o.sent.CopyFrom(frame)
	o.sentAt = time.Now()
	out := cells.AppendMove(o.out[:0], o.target.corner)
	switch zoom := o.target.size.X / frame.Width; {
	case o.target.hasPlaceholders():
		o.send(t, o.placeholders.Append(out, frame, zoom, o.target.box))
	case o.target.mode == Kitty:
		o.send(t, o.kitty.Append(out, frame, zoom, o.target.stretch))
	default:
		o.sixel.FewColors = caps.FewSixelColors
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
