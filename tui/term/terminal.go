// Package term takes over a terminal, reads its events, and always gives it back as it was.
package term

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/gdamore/tcell/v2"
)

// A Terminal is a screen in use, and the goroutines that serve the person in front of it.
type Terminal struct {
	Screen tcell.Screen

	ctx    context.Context
	end    context.CancelCauseFunc
	events chan tcell.Event
}

// Run takes over the screen, calls use, and restores the screen.
//
// The context that use is given ends with ctx, when the terminal is lost, or when a goroutine
// started by [Terminal.Go] panics. Run returns the first such cause, or else use's error.
func Run(ctx context.Context, screen tcell.Screen, use func(context.Context, *Terminal) error) error {
	if err := screen.Init(); err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	defer screen.Fini()

	t := &Terminal{Screen: screen, events: make(chan tcell.Event)}
	t.ctx, t.end = context.WithCancelCause(ctx)
	defer t.end(nil)
	t.Go(t.readEvents)

	var err error
	t.guard(func(ctx context.Context) { err = use(ctx, t) })
	if cause := context.Cause(t.ctx); cause != nil {
		return cause
	}
	return err
}

// Events delivers tcell's events, but with every key as a [KeyEvent].
func (t *Terminal) Events() <-chan tcell.Event { return t.events }

// Go calls work on a new goroutine, with a context that ends when [Run] does. Run does not wait
// for it. A panic in it ends this terminal's Run with a *[Panic], and spares the process.
func (t *Terminal) Go(work func(context.Context)) { go t.guard(work) }

func (t *Terminal) guard(work func(context.Context)) {
	defer func() {
		if value := recover(); value != nil {
			t.end(&Panic{Value: fmt.Sprint(value), Stack: debug.Stack()})
		}
	}()
	work(t.ctx)
}

func (t *Terminal) readEvents(ctx context.Context) {
	for {
		event := t.Screen.PollEvent()
		switch ev := event.(type) {
		case nil:
			return
		case *tcell.EventError:
			t.end(fmt.Errorf("lost the terminal: %w", ev))
		case *tcell.EventKey:
			event = keyEvent(ev)
		}
		select {
		case t.events <- event:
		case <-ctx.Done(): // Keep reading: tcell cannot shut down while its queue is full.
		}
	}
}

// A Panic is a bug in tty8, caught so that the terminal could be restored.
type Panic struct {
	Value string
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("panic: %s\n\n%s", p.Value, p.Stack) }
