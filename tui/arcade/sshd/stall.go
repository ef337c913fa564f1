package sshd

import (
	"sync"
	"time"
)

const (
	probeAfter   = 250 * time.Millisecond  // of silence
	stalledAfter = 1250 * time.Millisecond // since the probe
)

// A probe finds out whether a silent client can still be reached.
type probe struct {
	mu       sync.Mutex
	received int64     // the socket's count of bytes
	since    time.Time // when that last changed, or else when the keepalive was sent
	pending  bool
}

// Stalled reports whether the client has stopped answering. It does not block, and learns of a stall only
// by being called regularly. It may be called from any goroutine.
func (s *Session) Stalled() bool {
	c := s.conn
	p := &c.probe
	p.mu.Lock()
	defer p.mu.Unlock()
	switch received := c.socket.received.Load(); {
	case received != p.received:
		p.received, p.since, p.pending = received, time.Now(), false
	case p.pending:
		return time.Since(p.since) >= stalledAfter
	case time.Since(p.since) >= probeAfter:
		p.since, p.pending = time.Now(), true
		go c.ssh.SendRequest(keepAlive, true, nil) // which returns when the connection closes, if not before
	}
	return false
}
