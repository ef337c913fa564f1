package server

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console/guard"
	"tty8/tui/connect/wire"
	"tty8/tui/term"
)

// A connection is all that starts afresh when a client comes back.
type connection struct {
	sender  *sender
	encoder wire.Encoder // belongs to the goroutine that draws
	saved   chan wire.Saved
	ended   <-chan struct{}
}

// Events returns how many of the client's events have arrived, for a [wire.Welcome].
func (s *Screen) Events() int { return int(s.events.Load()) }

// ErrLeft means that the client has closed its side on purpose.
var ErrLeft = errors.New("the client has left")

// lastWriteTimeout bounds the wait to write to a client that may have vanished.
const lastWriteTimeout = 2 * time.Second

// Serve connects the screen to a client that has been welcomed and has sent its setup, until a read fails or
// ctx ends. It may be called again only after a read has failed, as otherwise one is still going on.
func (s *Screen) Serve(ctx context.Context, r *wire.Reader, w io.Writer, window wire.Window) error {
	ctx, stop := context.WithCancelCause(ctx)
	c := &connection{sender: newSender(s.ready), saved: make(chan wire.Saved, 1), ended: ctx.Done()}
	s.connection.Store(c)
	defer s.connection.Store(nil)
	written := make(chan struct{})
	go func() {
		defer close(written)
		if err := guard.Catch(func() error { c.sender.run(ctx, w, s.Events); return nil }); err != nil {
			stop(err)
		}
	}()
	go func() { stop(guard.Catch(func() error { return s.read(c, r, window) })) }()
	<-ctx.Done()
	select {
	case <-written:
	case <-time.After(lastWriteTimeout):
	}
	return context.Cause(ctx)
}

func (s *Screen) read(c *connection, r *wire.Reader, window wire.Window) error {
	s.changeWindow(window)
	for {
		kind, payload, err := r.Next()
		if err == nil {
			err = s.receive(c, kind, payload)
		}
		if err == io.EOF || err == io.ErrUnexpectedEOF {
			return ErrLeft
		} else if err != nil {
			return err
		}
	}
}

func (s *Screen) receive(c *connection, kind wire.Kind, payload []byte) error {
	switch kind {
	case wire.KindAck:
		count, err := wire.ParseCount(payload)
		c.sender.acknowledged(count)
		return err
	case wire.KindInput:
		events, err := wire.ParseEvents(payload)
		s.config.OnInput()
		for _, event := range events {
			s.post(event)
			s.events.Add(1)
		}
		return err
	case wire.KindWindow:
		window, err := wire.ParseJSON[wire.Window](payload)
		if err == nil {
			s.changeWindow(window)
		}
		return err
	case wire.KindSaved:
		saved, err := wire.ParseJSON[wire.Saved](payload)
		select {
		case c.saved <- saved:
		default:
		}
		return err
	}
	return wire.ErrMalformed
}

// changeWindow posts events even if nothing has changed, so that a new connection is sent a frame.
func (s *Screen) changeWindow(window wire.Window) {
	s.setWindow(window)
	window = s.currentWindow()
	s.post(&term.CapabilitiesEvent{Capabilities: window.Capabilities, Time: time.Now()})
	s.post(tcell.NewEventResize(window.Size.X, window.Size.Y))
}

// saveTimeout bounds the wait for a client that takes a file and never answers.
const saveTimeout = 5 * time.Minute

// SaveFile has the client keep a screenshot or a GIF of a cart, and returns the name that it chose.
func (s *Screen) SaveFile(cart string, data []byte) (name string, err error) {
	s.saving.Lock()
	defer s.saving.Unlock()
	c, errDropped := s.connection.Load(), errors.New("the link has dropped")
	switch {
	case c == nil:
		return "", errDropped
	case len(data) > wire.MaxFile:
		return "", errors.New("it is too large to send")
	}
	c.sender.sendFile(wire.File{Cart: cart, Data: data}.Append(nil))
	select {
	case saved := <-c.saved:
		if saved.Error != "" {
			return "", errors.New(saved.Error)
		}
		return saved.Name, nil
	case <-c.ended:
		return "", errDropped
	case <-time.After(saveTimeout):
		return "", errors.New("the link is too slow")
	}
}
