// Package app runs one person's screen: it hands events to a view, and draws it when it changes.
package app

import (
	"context"
	"sync"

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

// Run shows the view until the person leaves it or ctx ends.
//
// Events are handled even while the terminal is busy with a picture. The next one is not drawn
// until it is free, so a slow terminal skips pictures and never falls behind.
func Run(ctx context.Context, terminal *term.Terminal, view View) error {
	var writing sync.WaitGroup
	defer writing.Wait() // or a last picture could land on the restored terminal
	written := make(chan struct{}, 1)

	for stale, free := true, true; ; {
		if stale && free {
			stale, free = false, false
			view.Draw(widget.NewCanvas(terminal.Screen))
			writing.Add(1)
			terminal.Go(func(context.Context) {
				defer writing.Done()
				terminal.Screen.Show()
				written <- struct{}{}
			})
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-written:
			free = true
		case <-view.Changed():
			stale = true
		case event := <-terminal.Events():
			if view.Handle(event) {
				return nil
			}
			stale = true
		}
	}
}
