// Package sshd is the arcade's door: it admits SSH connections within limits, finds out whose key
// each has, and hands their sessions to a function. It knows no shell, subsystem or forwarding.
package sshd

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"tty8/console/guard"
)

// Limits are those that a host may set.
type Limits struct {
	Connections int           // in all. Each further session of a connection counts as one more
	PerAddress  int           // likewise, from one address
	Handshake   time.Duration // from connecting to being authenticated
	Idle        time.Duration // between calls of [Session.Touch], or with no session at all
	Silence     time.Duration // without a byte from the client, though it has been asked for one
	Closing     time.Duration // from the end of [Server.Serve]'s context to its return
}

// DefaultLimits has room for 80 people behind one router, each with a second connection for sound.
func DefaultLimits() Limits {
	return Limits{Connections: 256, PerAddress: 160, Handshake: time.Minute, Idle: 30 * time.Minute, Silence: time.Minute, Closing: 2 * lastWords}
}

// A Server serves SSH. Set its fields before [Server.Serve].
type Server struct {
	HostKey ssh.Signer
	// AuthorizedKeys is the path of a file of the only keys to admit. If it is empty, all are
	// admitted, and guests too. Removing a key ends its connections.
	AuthorizedKeys string
	Limits         Limits
	Log            *slog.Logger
	// Handle serves one session and returns its exit status. When the context ends it must return,
	// and has a few seconds to write its last.
	Handle func(context.Context, *Session) int

	seats   seats // for those admitted
	waiting seats // for those being told that there is no seat
	logins  logins
}

// Why a session's context ends, besides idleness.
var (
	ErrClosing = errors.New("the arcade is closing")
	ErrGone    = errors.New("the connection was lost")
)

// acceptPause is the wait after a failure to accept, which is most likely a want of descriptors.
const acceptPause = 100 * time.Millisecond

// Serve serves until ctx ends. It then closes the listener, and returns once every session has,
// or without those that are still running at the limit.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	s.seats.total, s.seats.perAddress = s.Limits.Connections, s.Limits.PerAddress
	s.waiting.total, s.waiting.perAddress = 64, 16

	open, end := context.WithCancelCause(context.WithoutCancel(ctx))
	var serving sync.WaitGroup
	defer s.awaitEnd(&serving)
	defer end(ErrClosing)
	if s.AuthorizedKeys != "" {
		serving.Go(func() { s.watchKeys(open) })
	}
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	for number := 1; ; number++ {
		socket, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			s.Log.Error("cannot accept a connection", "error", err)
			time.Sleep(acceptPause)
		default:
			c := &connection{server: s, socket: newSocket(socket), log: s.Log.With("conn", number)}
			serving.Go(func() { c.guard(func() { c.serve(open) }) })
		}
	}
}

func (s *Server) awaitEnd(serving *sync.WaitGroup) {
	ended := make(chan struct{})
	go func() {
		serving.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(s.Limits.Closing):
		s.Log.Error("closing without the connections that have not ended", "after", s.Limits.Closing)
	}
}

// guard calls work. A panic in it ends this connection, and spares the others.
func (c *connection) guard(work func()) {
	err := guard.Catch(func() error { work(); return nil })
	if bug, ok := errors.AsType[*guard.Panic](err); ok {
		c.log.Error("panic", "value", bug.Value, "stack", string(bug.Stack))
		c.socket.Close()
	}
}
