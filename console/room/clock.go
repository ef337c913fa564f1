package room

import (
	"time"

	"tty8/console"
)

const (
	tickTime = time.Second / console.TickRate
	maxLag   = 4 * tickTime // Making up for more would show as a burst of speed.
)

// A Clock says when ticks are due. Late ones are made up for, so the rate holds on a busy machine.
type Clock struct {
	due time.Time
}

// Advance counts a tick as done, and returns how long it is until the next.
func (c *Clock) Advance() time.Duration {
	now := time.Now()
	if c.due.IsZero() {
		c.due = now
	}
	if now.Sub(c.due) > maxLag {
		c.due = now
		return 0 // The cart cannot keep up, so the next tick is due at once.
	}
	c.due = c.due.Add(tickTime)
	return c.due.Sub(now)
}

// behind reports whether the lag is more than half of what can be made up.
func (c *Clock) behind() bool { return time.Since(c.due) > maxLag/2 }

// Reset makes a tick due now, with nothing to make up for.
func (c *Clock) Reset() { c.due = time.Now() }
