// Package notify wakes another goroutine without waiting for it, and sleeps until a context ends.
package notify

import (
	"context"
	"time"
)

// Send puts a signal in c, unless one is waiting there already. With a buffer of one, the
// receiver wakes at least once after the last Send, however many there were.
func Send(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Sleep waits for a time or until ctx ends, and reports whether the time passed first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
