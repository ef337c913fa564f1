package arcade

import (
	"fmt"
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/arcade/datadir"
	"tty8/tui/arcade/sshd"
)

const (
	// cellCost is the memory that a cell of a window counts for, in bytes. It is the growth of the
	// server's peak resident size between playing bro at 80x24 and at 500x200.
	cellCost = 350
	// A window of this size is never refused. The limit on connections bounds its memory.
	baseColumns, baseRows = 80, 24
)

// A window is a visitor's terminal, cut to the size that there is memory for. It must be released.
type window struct {
	*sshd.Tty // nil for "tty8 connect"
	visitor   *visitor

	mu       sync.Mutex
	cells    int // the largest size so far, as the buffers never shrink
	releases []func()
	released bool
}

func (v *visitor) newWindow() *window {
	return &window{Tty: v.session.Tty, visitor: v, cells: baseColumns * baseRows}
}

// WindowSize implements [tcell.Tty].
func (w *window) WindowSize() (tcell.WindowSize, error) {
	whole, err := w.Tty.WindowSize()
	if err != nil {
		return whole, err
	}
	size := w.fit(image.Pt(whole.Width, whole.Height))
	cellWidth, cellHeight := whole.CellDimensions()
	return tcell.WindowSize{Width: size.X, Height: size.Y, PixelWidth: size.X * cellWidth, PixelHeight: size.Y * cellHeight}, nil
}

// fit returns as much of a size as there is memory for.
func (w *window) fit(whole image.Point) image.Point {
	whole = image.Pt(min(whole.X, sshd.MaxColumns), min(whole.Y, sshd.MaxRows))
	size := whole
	for !w.growTo(size.X * size.Y) {
		size = image.Pt(shrink(size.X, baseColumns), shrink(size.Y, baseRows))
	}
	if size != whole {
		w.visitor.session.Log.Warn("window cut for want of memory", "to", fmt.Sprintf("%dx%d", size.X, size.Y))
	}
	return size
}

// shrink takes an eighth off a length, but does not take it below base.
func shrink(length, base int) int { return min(length, max(length*7/8, base)) }

// growTo reports whether the window has memory for so many cells, and reserves any that it lacks.
func (w *window) growTo(cells int) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if cells <= w.cells || w.released {
		return true
	}
	windows := use{"window", cellCost * sshd.MaxColumns * sshd.MaxRows}
	release, err := w.visitor.arcade.budget.reserve(w.visitor.holder(), windows, cellCost*datadir.Size(cells-w.cells))
	if err != nil {
		return false
	}
	w.cells, w.releases = cells, append(w.releases, release)
	return true
}

func (w *window) release() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, release := range w.releases {
		release()
	}
	w.releases, w.released = nil, true
}
