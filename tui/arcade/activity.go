package arcade

import (
	"context"
	"sync"

	"tty8/tui/session"
)

// An activityTracker holds what one visitor is doing, for other goroutines to read or to interrupt.
type activityTracker struct {
	mu      sync.Mutex
	current session.Activity
	cancel  context.CancelCauseFunc // nil in the lobby
}

// track is a [session.Config.Track].
func (t *activityTracker) track(ctx context.Context, a session.Activity) (_ context.Context, end func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	t.mu.Lock()
	defer t.mu.Unlock()
	outer, cancelOuter := t.current, t.cancel
	t.current, t.cancel = a, cancel
	return ctx, func() {
		cancel(nil)
		t.mu.Lock()
		defer t.mu.Unlock()
		t.current, t.cancel = outer, cancelOuter
	}
}

func (t *activityTracker) get() session.Activity {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.current
}

// setCart records that the activity has gone on to another cart.
func (t *activityTracker) setCart(name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.current.Cart = name
}

// interrupt ends the activity with an error, if it is of a cart in a section.
func (t *activityTracker) interrupt(section, cart string, cause error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.current.Section == section && t.current.Cart == cart && t.cancel != nil {
		t.cancel(cause)
	}
}
