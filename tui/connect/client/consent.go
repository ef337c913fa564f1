package client

import (
	"sync"
	"time"
)

const (
	// consentTime is how long after a key or a click the server may set the clipboard, or stop the process.
	consentTime = 5 * time.Second
	// maxFilesDue is a screenshot and a GIF, which may be on their way together, and for long.
	maxFilesDue = 2
)

// A consent limits what a server does outside the screen to what the person could have asked for.
type consent struct {
	mu       sync.Mutex
	pressed  time.Time
	filesDue int
}

// press records a key or a click.
func (c *consent) press() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pressed, c.filesDue = time.Now(), min(c.filesDue+1, maxFilesDue)
}

func (c *consent) recent() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Since(c.pressed) < consentTime
}

// takeFile reports whether one more file may be written.
func (c *consent) takeFile() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	due := c.filesDue > 0
	c.filesDue = max(c.filesDue-1, 0)
	return due
}
