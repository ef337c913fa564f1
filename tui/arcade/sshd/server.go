// Package sshd accepts SSH connections, authenticates them, enforces connection limits, and passes
// each session to a handler. It offers no shell or forwarding, and no subsystem but SFTP.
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

// Limits bound the number and the duration of connections.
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
	return Limits{Connections: 256, PerAddress: 160, Handshake: time.Minute, Idle: 30 * time.Minute, Silence: time.Minute, Closing: 2 * closeGrace}
}

// A Server serves SSH. Set its fields before [Server.Serve].
type Server struct {
	HostKey ssh.Signer
	// AuthorizedKeys is the path of a file of the only keys to admit. If it is empty, all are
	// admitted, and guests too. Removing a key ends its connections.
	AuthorizedKeys string
	// Admins is the path of a file of the hosts' keys, which are always admitted. It may be empty.
	Admins string
	Limits Limits
	Log    *slog.Logger
	// Handle serves one session and returns its exit status. When the context ends it must return,
	// and has a few seconds to finish writing.
	Handle func(context.Context, *Session) int

	admitted limiter // for admitted connections
	refused  limiter // for connections that are being refused
	logins   logins
}

// Why a session's context ends, besides idleness.
var (
	ErrClosing = errors.New("the arcade is closing")
	ErrGone    = errors.New("the connection was lost")
)

// acceptPause is the wait after a failure to accept, which is most likely a lack of file descriptors.
const acceptPause = 100 * time.Millisecond

// Serve serves until ctx ends. It then closes the listener, and returns once every session has,
// or without those that are still running at the limit.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	s.admitted.total, s.admitted.perAddress = s.Limits.Connections, s.Limits.PerAddress
	s.refused.total, s.refused.perAddress = 64, 16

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

// guard calls work. A panic in it ends this connection, and no other.
func (c *connection) guard(work func()) {
	err := guard.Catch(func() error { work(); return nil })
	if bug, ok := errors.AsType[*guard.Panic](err); ok {
		c.log.Error("panic", "value", bug.Value, "stack", string(bug.Stack))
		c.socket.Close()
	}
}
