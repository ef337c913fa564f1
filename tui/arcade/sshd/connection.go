package sshd

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	// MaxSessions is how many sessions one connection may have at once.
	MaxSessions = 8
	// closeGrace is how long a client has to read a session's last output, or to disconnect when refused.
	closeGrace = 5 * time.Second
)

// A connection is one client, from its first byte to its last.
type connection struct {
	server *Server
	probe  probe
	socket *socket
	log    *slog.Logger

	sentBanner bool
	ssh        *ssh.ServerConn
	key        ssh.PublicKey // nil for a guest
	goroutines sync.WaitGroup
}

func (c *connection) serve(ctx context.Context) {
	from := c.socket.RemoteAddr()
	release, refusal := c.server.admitted.acquire(from)
	if refusal != nil {
		c.log.Warn("refused", "from", from.String(), "reason", refusal)
		// ssh shows nothing that comes before the handshake, so a refusal takes one too.
		var crowded error
		release, crowded = c.server.refused.acquire(from)
		if crowded != nil {
			c.socket.Close()
			return
		}
	}
	defer release()
	defer c.goroutines.Wait()
	defer c.socket.Close() // which makes those goroutines return

	channels, err := c.handshake(ctx)
	switch {
	case err != nil:
		c.log.Info("not admitted", "from", from.String(), "error", err)
	case refusal != nil:
		c.refuse(ctx, channels, refusal)
	default:
		c.log.Info("connected", "from", from.String(), "user", shortened(c.ssh.User()), "key", c.fingerprint())
		began := time.Now()
		c.spawn(c.watchForSilence)
		reason := c.serveSessions(ctx, channels)
		c.log.Info("disconnected", "reason", reason, "after", time.Since(began).Round(time.Millisecond))
	}
	if err == nil { // The library's reader goroutine ends only once channels is drained.
		c.socket.Close()
		for range channels {
		}
	}
}

func (c *connection) spawn(work func()) { c.goroutines.Go(func() { c.guard(work) }) }

func (c *connection) fingerprint() string {
	if c.key == nil {
		return "guest"
	}
	return ssh.FingerprintSHA256(c.key)
}

func (c *connection) handshake(ctx context.Context) (<-chan ssh.NewChannel, error) {
	limit := c.server.Limits.Handshake
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("the handshake took more than %v", limit))
	defer cancel()
	defer context.AfterFunc(ctx, func() { c.socket.Close() })()

	conn, channels, requests, err := ssh.NewServerConn(c.socket, c.config())
	if err != nil {
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		return nil, err
	}
	c.spawn(func() { ssh.DiscardRequests(requests) })
	c.ssh = conn
	c.key, err = authenticatedKey(conn)
	return channels, err
}

// refuse gives the reason in answer to the first request for a session, and waits for the client
// to disconnect, because closing first might lose the reason.
func (c *connection) refuse(ctx context.Context, channels <-chan ssh.NewChannel, reason error) {
	ctx, cancel := context.WithTimeout(ctx, closeGrace)
	defer cancel()
	defer context.AfterFunc(ctx, func() { c.socket.Close() })()
	for request := range channels {
		request.Reject(ssh.ResourceShortage, reason.Error())
	}
}

// serveSessions returns why the connection is over, once its last session is.
func (c *connection) serveSessions(ctx context.Context, channels <-chan ssh.NewChannel) error {
	if c.key != nil {
		var done func()
		ctx, done = c.server.logins.add(ctx, c.key)
		defer done()
	}
	// Any answer to the client may block, so this is what bounds the wait for a connection's end.
	defer c.closeSoonAfter(ctx)()
	idle := time.NewTimer(c.server.Limits.Idle)
	defer idle.Stop()
	ended := make(chan struct{}, MaxSessions)
	closing := ctx.Done()
	for sessions := 0; sessions > 0 || ctx.Err() == nil; {
		select {
		case request, open := <-channels:
			if !open {
				return errors.New("the client has gone")
			}
			if c.open(ctx, request, sessions, ended) {
				sessions++
				idle.Stop()
			}
		case <-ended:
			sessions--
			if sessions == 0 {
				idle.Reset(c.server.Limits.Idle)
			}
		case <-idle.C:
			return errors.New("idle with no session")
		case <-closing:
			closing = nil
		}
	}
	return context.Cause(ctx)
}

// closeSoonAfter closes the connection a few seconds after ctx ends, unless stop is called first.
func (c *connection) closeSoonAfter(ctx context.Context) (stop func()) {
	stopped := make(chan struct{})
	c.spawn(func() {
		select {
		case <-stopped:
			return
		case <-ctx.Done():
		}
		select {
		case <-stopped:
		case <-time.After(closeGrace):
			c.socket.Close()
		}
	})
	return func() { close(stopped) }
}

// open starts a session or rejects it. others counts the connection's open sessions.
func (c *connection) open(ctx context.Context, request ssh.NewChannel, others int, ended chan<- struct{}) bool {
	release, code := func() {}, ssh.ResourceShortage
	var refusal error
	switch {
	case request.ChannelType() != "session":
		code, refusal = ssh.Prohibited, errors.New("the arcade forwards nothing")
	case c.key != nil && c.server.CheckKey(c.key.Marshal()) != nil:
		code, refusal = ssh.Prohibited, ErrKeyRemoved
	case others >= MaxSessions:
		refusal = fmt.Errorf("too many sessions on one connection (the limit is %d)", MaxSessions)
	case others > 0:
		release, refusal = c.server.admitted.acquire(c.socket.RemoteAddr())
	}
	if refusal != nil {
		c.log.Warn("refused", "reason", refusal)
		request.Reject(code, refusal.Error())
		return false
	}
	c.spawn(func() {
		defer func() { ended <- struct{}{} }()
		defer release()
		if channel, requests, err := request.Accept(); err == nil {
			c.serveSession(ctx, channel, requests)
		}
	})
	return true
}
