package sshd

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// keepAlive is a request that every client answers, if only to say no.
const keepAlive = "keepalive@openssh.com"

// A socket is a network connection that knows whether anything is coming in.
type socket struct {
	net.Conn
	heard  atomic.Int64 // bytes
	closed chan struct{}
	once   sync.Once
}

func newSocket(conn net.Conn) *socket { return &socket{Conn: conn, closed: make(chan struct{})} }

func (s *socket) Read(data []byte) (int, error) {
	n, err := s.Conn.Read(data)
	s.heard.Add(int64(n))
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
		heard := c.socket.heard.Load()
		select {
		case <-c.socket.closed:
			return
		case <-time.After(half):
			if c.socket.heard.Load() == heard {
				c.answers(half)
			}
		}
	}
}

// answers asks the client for a sign of life, and closes the connection if none comes in time.
func (c *connection) answers(patience time.Duration) bool {
	heard := c.socket.heard.Load()
	timer := time.AfterFunc(patience, func() {
		if c.socket.heard.Load() == heard {
			c.log.Info("the client does not answer", "for", patience)
			c.socket.Close()
		}
	})
	defer timer.Stop()
	_, _, err := c.ssh.SendRequest(keepAlive, true, nil)
	return err == nil
}
