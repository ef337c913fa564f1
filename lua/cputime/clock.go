package cputime

import (
	"runtime"
	"time"
)

// longGap is more than most steps of a program take, and less than the system gives another process at a time.
const longGap = 250 * time.Microsecond

// A Clock is quick to read, and stands still while the process waits for a processor.
type Clock struct {
	began   time.Time
	waited  time.Duration
	checked time.Duration // when Used was last asked,
	used    time.Duration // and its answer
}

// NewClock returns a clock that starts at zero.
func NewClock() *Clock { return &Clock{began: time.Now(), used: Used()} }

// Now returns the time. It asks the system how much of it was the process's only once in a while.
func (c *Clock) Now() time.Duration {
	now := time.Since(c.began)
	if gap := now - c.checked; gap > longGap && runtime.GOOS != "windows" { // which counts in steps of 16 ms
		used := Used()
		if waited := gap - (used - c.used); waited > longGap {
			c.waited += waited - longGap // so that it never runs backwards
		}
		c.checked, c.used = now, used
	}
	return now - c.waited
}
