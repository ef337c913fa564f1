package sshd

import (
	"sync"

	"github.com/gdamore/tcell/v2"
)

// Every cell takes memory here, so a larger window is used only in part.
const (
	MaxColumns, MaxRows = 500, 200
	maxCellPixels       = 128
)

// A window is a size as SSH gives it: in cells, and in pixels if the client knows them.
type window struct{ Columns, Rows, Width, Height uint32 }

// A Tty is a client's terminal, as a [tcell.Tty]. The client has made it raw already.
type Tty struct {
	session *Session

	mu      sync.Mutex
	size    tcell.WindowSize
	resized func()
	drained chan struct{}
}

func (t *Tty) resize(w window) {
	if w.Columns == 0 || w.Rows == 0 { // as from ssh -tt with no terminal of its own
		w = window{Columns: 80, Rows: 24}
	}
	size := tcell.WindowSize{Width: int(min(w.Columns, MaxColumns)), Height: int(min(w.Rows, MaxRows))}
	if width, height := w.Width/w.Columns, w.Height/w.Rows; max(width, height) <= maxCellPixels {
		size.PixelWidth, size.PixelHeight = size.Width*int(width), size.Height*int(height)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.size = size
	if t.resized != nil {
		t.resized()
	}
}

// WindowSize implements [tcell.Tty].
func (t *Tty) WindowSize() (tcell.WindowSize, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size, nil
}

// NotifyResize implements [tcell.Tty]. The function must not block.
func (t *Tty) NotifyResize(resized func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.resized = resized
}

// Start implements [tcell.Tty].
func (t *Tty) Start() error {
	t.drained = make(chan struct{})
	return nil
}

// Drain implements [tcell.Tty].
func (t *Tty) Drain() error {
	close(t.drained)
	return nil
}

// Read goes on after the session's context has ended, for the terminal's last answers.
func (t *Tty) Read(data []byte) (int, error) {
	n, err := t.session.input.read(data, t.drained)
	if err != nil && err != errInterrupted {
		err = ErrGone
	}
	return n, err
}

// Write implements [tcell.Tty].
func (t *Tty) Write(data []byte) (int, error) { return t.session.Write(data) }

// Stop implements [tcell.Tty].
func (t *Tty) Stop() error { return nil }

// Close leaves the session open, for a final message.
func (t *Tty) Close() error { return nil }
