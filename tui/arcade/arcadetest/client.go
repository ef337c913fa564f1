//go:build unix

package arcadetest

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tty8/tui/testkit/termtest"

	"golang.org/x/crypto/ssh"
)

// NewKey returns the key of a new person.
func NewKey(t testing.TB) ssh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	termtest.Must(t, err)
	key, err := ssh.NewSignerFromKey(private)
	termtest.Must(t, err)
	return key
}

// A Client is one connection. Closing it drops the connection with no SSH disconnect message.
type Client struct {
	*ssh.Client
	t    testing.TB
	link *link
}

// Dial connects with a key, or as a guest if that is nil, until the test ends.
func Dial(t testing.TB, addr string, key ssh.Signer) *Client {
	t.Helper()
	c, err := TryDial(t, addr, "visitor", key)
	termtest.Must(t, err)
	return c
}

// TryDial is [Dial] with a user name, for a connection that may be refused. Like OpenSSH, it
// becomes a guest if its key is not taken. Its error includes any banner.
func TryDial(t testing.TB, addr, user string, key ssh.Signer) (*Client, error) {
	banner := ""
	config := &ssh.ClientConfig{
		User: user, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		BannerCallback: func(message string) error { banner += message; return nil },
	}
	if key != nil {
		config.Auth = append(config.Auth, ssh.PublicKeys(key))
	}
	config.Auth = append(config.Auth, ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
		return nil, errors.New("a guest was prompted")
	}))
	socket, err := net.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	l := &link{Conn: socket, closed: make(chan struct{})}
	t.Cleanup(func() { l.Close() })
	conn, channels, requests, err := ssh.NewClientConn(l, addr, config)
	if err != nil {
		return nil, fmt.Errorf("%s%w", banner, err)
	}
	return &Client{ssh.NewClient(conn, channels, requests), t, l}, nil
}

// Vanish stops all traffic without closing the connection, as a laptop does when its lid is shut.
func (c *Client) Vanish() { c.link.vanished.Store(true) }

// A Result is how a command without a terminal went.
type Result struct {
	Stdout, Stderr string
	Status         int // -1 if the server gave none
}

// Run runs a command without a terminal.
func (c *Client) Run(command, stdin string) Result {
	c.t.Helper()
	session, err := c.NewSession()
	termtest.Must(c.t, err)
	defer session.Close()
	var stdout, stderr strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(stdin), &stdout, &stderr
	status := statusOf(session.Run(command))
	return Result{stdout.String(), stderr.String(), status}
}

func statusOf(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// A Pty is a command with a terminal, whose bytes are the caller's to read and to answer.
type Pty struct {
	Session *ssh.Session
	Input   io.Writer
	Output  io.Reader

	stderr lockedBuffer
}

// Pty starts a command, or the lobby if that is empty, on a truecolor terminal.
func (c *Client) Pty(command string, columns, rows int) *Pty {
	c.t.Helper()
	session, err := c.NewSession()
	termtest.Must(c.t, err)
	p := &Pty{Session: session}
	session.Stderr = &p.stderr
	p.Input, err = session.StdinPipe()
	termtest.Must(c.t, err)
	p.Output, err = session.StdoutPipe()
	termtest.Must(c.t, err)
	termtest.Must(c.t, session.Setenv("COLORTERM", "truecolor"))
	termtest.Must(c.t, session.RequestPty("xterm-256color", rows, columns, nil))
	if command == "" {
		termtest.Must(c.t, session.Shell())
	} else {
		termtest.Must(c.t, session.Start(command))
	}
	return p
}

// A link is a socket that can fall silent.
type link struct {
	net.Conn
	vanished atomic.Bool
	closed   chan struct{}
	once     sync.Once
}

func (l *link) Read(data []byte) (int, error) {
	n, err := l.Conn.Read(data)
	if l.vanished.Load() {
		<-l.closed
		return 0, net.ErrClosed
	}
	return n, err
}

func (l *link) Write(data []byte) (int, error) {
	if l.vanished.Load() {
		return len(data), nil
	}
	return l.Conn.Write(data)
}

func (l *link) Close() error {
	l.once.Do(func() { close(l.closed) })
	return l.Conn.Close()
}
