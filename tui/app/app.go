// Package app runs one person's screen: it hands events to a view, and draws it when it changes.
package app

import (
	"context"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/widget"
)

// A View is what a person sees and types at. Its methods are called from one goroutine.
type View interface {
	// Handle reacts to an event, and reports whether the person has left the view.
	Handle(tcell.Event) (done bool)
	// Draw paints the whole canvas. It is the only time that a view may touch the screen.
	Draw(widget.Canvas)
	// Changed delivers when the view needs drawing for a reason other than an event.
	Changed() <-chan struct{}
}

// A Forwarder is a [View] that passes some events on, as a game's does with the keys of its pad.
// They cause no drawing: the view reports their effect through Changed.
type Forwarder interface {
	// Forwards reports whether an event that is about to be handled is one of those.
	Forwards(tcell.Event) bool
}

// Run shows the view until the person leaves it or ctx ends.
//
// Events are handled at once, but the view is drawn only when the terminal is ready for it. So a
// slow terminal skips pictures, and never falls behind.
func Run(ctx context.Context, terminal *term.Terminal, view View) error {
	wrapper := wrapperOf(ctx)
	paint := func() { wrapper.Draw(widget.NewCanvas(terminal.Screen), view) }
	forwarder, _ := view.(Forwarder)
	for stale := true; ; {
		// A burst of events, such as a paste, needs only one picture.
		if stale && len(terminal.Events()) == 0 {
			stale = !terminal.Draw(paint)
		}
		var event tcell.Event
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-terminal.Ready():
		case <-view.Changed():
			stale = true
		case <-wrapper.Changed():
			stale = true
		case event = <-terminal.Events():
		case event = <-wrapper.Events():
		}
		if event != nil {
			stale = stale || forwarder == nil || !forwarder.Forwards(event)
			if view.Handle(event) {
				return nil
			}
		}
	}
}
