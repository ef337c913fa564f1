package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tty8/tui/connect/wire"
)

const (
	// How long ssh has to exit by itself: once the server has ended the visit, and when the link may be dead.
	endTimeout, leaveTimeout = 10 * time.Second, time.Second
	// pipeTimeout is the wait for a process that ssh has left behind to close its standard error.
	pipeTimeout = 250 * time.Millisecond
)

// A PlainOnlyError says why an arcade can be visited only with [SSH.RunPlain].
type PlainOnlyError struct{ reason string }

func (e *PlainOnlyError) Error() string { return e.reason }

// An attempt is how to run ssh once.
type attempt struct {
	words   []string // the arcade command
	hello   wire.Hello
	options []string
	quiet   bool // ssh can neither prompt nor print
}

// A connection is one run of ssh.
type connection struct {
	stdin   io.WriteCloser
	stdout  io.Reader
	reader  *wire.Reader
	log     *errorLog
	welcome wire.Welcome
	heard   atomic.Int64 // bytes so far
	kill    context.CancelFunc
	wait    func() error
}

// dial runs ssh until it has been welcomed, or ctx ends. It returns the connection even after a failure, for its log.
func (s SSH) dial(ctx context.Context, a attempt, stderr io.Writer) (*connection, error) {
	life, kill := context.WithCancel(context.Background())
	c := &connection{log: &errorLog{out: printableWriter{to: stderr}, live: !a.quiet}, kill: kill}
	cmd := s.command(life, append(a.options, "-T"), append([]string{wire.Command, strconv.Itoa(wire.Version)}, a.words...))
	if a.quiet {
		cmd.SysProcAttr = detached()
	}
	if err := c.start(s, cmd); err != nil {
		kill()
		return c, err
	}
	defer context.AfterFunc(ctx, c.abort)()
	err := c.greet(a.hello)
	if err == nil {
		return c, nil
	}
	exit := c.close(leaveTimeout)
	switch _, plainOnly := errors.AsType[*PlainOnlyError](err); {
	case ctx.Err() != nil:
		return c, context.Cause(ctx)
	case plainOnly:
		return c, err
	case strings.Contains(c.log.String(), unknownCommand):
		return c, &PlainOnlyError{"This arcade is older than tty8 connect"}
	case exit == nil, errors.Is(err, wire.ErrMalformed):
		return c, fmt.Errorf("%s does not answer as a tty8 arcade does", s.host)
	}
	return c, exit
}

func (c *connection) start(s SSH, cmd *exec.Cmd) (err error) {
	cmd.Stderr, cmd.WaitDelay = c.log, pipeTimeout
	if c.stdin, err = cmd.StdinPipe(); err != nil {
		return err
	}
	if c.stdout, err = cmd.StdoutPipe(); err != nil {
		return err
	}
	c.reader = wire.NewReader(c)
	c.wait = sync.OnceValue(func() error { return exitError(cmd.Wait()) })
	return s.start(cmd)
}

func (c *connection) greet(hello wire.Hello) error {
	c.stdin.Write(wire.AppendJSON(nil, wire.KindHello, hello)) // If ssh has gone, the read says so.
	version, err := wire.ReadGreeting(c.reader)
	if err != nil {
		return err
	}
	if version != wire.Version {
		return &PlainOnlyError{fmt.Sprintf("This arcade has version %d of tty8 connect's protocol, and you have version %d", version, wire.Version)}
	}
	c.welcome, err = wire.ReadJSON[wire.Welcome](c.reader, wire.KindWelcome)
	return err
}

// Read counts what arrives, so that a large message on a slow link is not taken for silence.
func (c *connection) Read(data []byte) (int, error) {
	n, err := c.stdout.Read(data)
	c.heard.Add(int64(n))
	return n, err
}

// close tells the server that the client is leaving, and returns how ssh exited.
func (c *connection) close(timeout time.Duration) error {
	defer c.kill()
	defer time.AfterFunc(timeout, c.kill).Stop()
	c.stdin.Close()
	return c.wait()
}

// abort ends ssh with no word to the server, which then keeps the visit. It interrupts any read or write.
func (c *connection) abort() {
	c.kill()
	c.wait()
}
