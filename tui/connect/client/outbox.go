package client

import (
	"context"
	"io"
	"sync"

	"github.com/gdamore/tcell/v2"

	"tty8/console/notify"
	"tty8/tui/connect/wire"
)

const (
	// maxUnconfirmed is room for a paste that is larger than any editor takes.
	maxUnconfirmed  = 4 << 20
	eventsInMessage = 1 << 10
)

// An outbox holds the person's input until the server has confirmed it, so that a dropped link loses none.
type outbox struct {
	mu        sync.Mutex
	events    []string // encoded
	confirmed int      // how many came before those
	window    wire.Window
	stream    *stream // of the newest connection
}

// A stream is what one connection has yet to be sent. The outbox's lock guards it.
type stream struct {
	outbox *outbox
	wake   chan struct{}

	setup          *wire.Setup
	saved          *wire.Saved
	window         wire.Window // as last sent
	events         int         // sent so far in the whole visit
	arrived, acked int
}

// open returns the stream for a new connection, which starts with what the last one lost.
func (o *outbox) open(welcome wire.Welcome, setup wire.Setup) *stream {
	o.confirm(welcome.Events)
	o.mu.Lock()
	defer o.mu.Unlock()
	if welcome.Outcome == wire.Started && o.stream != nil { // They were typed at a screen that has gone.
		o.events, o.confirmed = nil, 0
	}
	o.window = setup.Window
	o.stream = &stream{outbox: o, wake: make(chan struct{}, 1), setup: &setup, window: setup.Window}
	notify.Send(o.stream.wake)
	return o.stream
}

// change applies a change under the lock, and has the result sent.
func (o *outbox) change(apply func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	apply()
	if o.stream != nil {
		notify.Send(o.stream.wake)
	}
}

func (o *outbox) add(event tcell.Event) {
	o.change(func() {
		if encoded := wire.AppendEvent(nil, event); len(encoded) > 0 && len(o.events) < maxUnconfirmed {
			o.events = append(o.events, string(encoded))
		}
	})
}

// confirm forgets the events that are among the first so many of the visit.
func (o *outbox) confirm(events int) {
	o.change(func() {
		n := min(max(events-o.confirmed, 0), len(o.events))
		o.events, o.confirmed = o.events[n:], o.confirmed+n
	})
}

func (o *outbox) setWindow(window wire.Window) { o.change(func() { o.window = window }) }
func (s *stream) acknowledge(messages int)     { s.outbox.change(func() { s.arrived = messages }) }
func (s *stream) answer(saved wire.Saved)      { s.outbox.change(func() { s.saved = &saved }) }

// write sends until ctx ends or a write fails, which the reader then finds out too.
func (s *stream) write(ctx context.Context, w io.Writer) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		}
		for out := s.take(); len(out) > 0; out = s.take() {
			if _, err := w.Write(out); err != nil {
				return
			}
		}
	}
}

func (s *stream) take() (out []byte) {
	o := s.outbox
	o.mu.Lock()
	defer o.mu.Unlock()
	if s.setup != nil {
		out, s.setup = wire.AppendJSON(out, wire.KindSetup, *s.setup), nil
	}
	if s.acked != s.arrived {
		out, s.acked = wire.AppendCount(out, wire.KindAck, s.arrived), s.arrived
	}
	if s.window != o.window {
		out, s.window = wire.AppendJSON(out, wire.KindWindow, o.window), o.window
	}
	if s.saved != nil {
		out, s.saved = wire.AppendJSON(out, wire.KindSaved, *s.saved), nil
	}
	s.events = min(max(s.events, o.confirmed), o.confirmed+len(o.events))
	unsent := o.events[s.events-o.confirmed:]
	var input []byte
	for _, event := range unsent[:min(len(unsent), eventsInMessage)] {
		input = append(input, event...)
		s.events++
	}
	if input != nil {
		out = wire.Append(out, wire.KindInput, input)
	}
	return out
}
