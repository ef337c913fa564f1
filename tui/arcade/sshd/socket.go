package sshd

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// keepAlive is a request that every client answers, if only to say no.
const keepAlive = "keepalive@openssh.com"

// A socket is a network connection that counts the bytes it receives.
type socket struct {
	net.Conn
	received atomic.Int64 // bytes
	closed   chan struct{}
	once     sync.Once
}

func newSocket(conn net.Conn) *socket { return &socket{Conn: conn, closed: make(chan struct{})} }

func (s *socket) Read(data []byte) (int, error) {
	n, err := s.Conn.Read(data)
	s.received.Add(int64(n))
	return n, err
}

func (s *socket) Close() error {
	s.once.Do(func() { close(s.closed) })
	return s.Conn.Close()
}

// watchForSilence ends a connection whose client has vanished, which TCP may not notice for a
// quarter of an hour.
func (c *connection) watchForSilence() {
	half := c.server.Limits.Silence / 2
	for {
		received := c.socket.received.Load()
		select {
		case <-c.socket.closed:
			return
		case <-time.After(half):
			if c.socket.received.Load() == received {
				c.ping(half)
			}
		}
	}
}

// ping sends a keepalive, and closes the connection if nothing arrives within timeout.
func (c *connection) ping(timeout time.Duration) bool {
	received := c.socket.received.Load()
	timer := time.AfterFunc(timeout, func() {
		if c.socket.received.Load() == received {
			c.log.Info("the client does not answer", "for", timeout)
			c.socket.Close()
		}
	})
	defer timer.Stop()
	_, _, err := c.ssh.SendRequest(keepAlive, true, nil)
	return err == nil
}
