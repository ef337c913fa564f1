package sandbox

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"tty8/console"
)

const (
	// Patience runs out in several parts, so that it is not all spent by this process's being suspended.
	patienceParts = 4
	maxLastWords  = 1 << 10 // bytes
)

// A child is the parent's end of one process.
type child struct {
	cmd      *exec.Cmd
	requests io.Writer
	replies  *receiver
	pipe     io.Closer // of the replies

	patience time.Duration
	watchdog *time.Timer
	left     atomic.Int32 // parts of patience; negative between requests
	silent   atomic.Bool  // the watchdog has killed it
	evicted  atomic.Bool  // its pool has

	heap, cpu atomic.Int64 // as it last reported: bytes in use, and all its time

	reaped    chan struct{}
	lastWords string // the start of its standard error, once it is reaped
}

func spawn(machine string, patience time.Duration) (*child, error) {
	self, err := executable()
	if err != nil {
		return nil, err
	}
	// Not a pipe of the Cmd's, which Wait would close with a reply still in it.
	replies, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()

	cmd := exec.Command(self, Command, machine)
	cmd.Args[0] = os.Args[0] // as ps shows it
	cmd.Env = []string{"GOMAXPROCS=1"}
	cmd.SysProcAttr = detached()
	cmd.Stdout = theirs
	requests, inErr := cmd.StdinPipe()
	stderr, outErr := cmd.StderrPipe()
	if err := errors.Join(inErr, outErr, startUnhurried(cmd)); err != nil {
		replies.Close()
		return nil, err
	}
	c := &child{cmd: cmd, requests: requests, replies: newReceiver(replies), pipe: replies, patience: patience, reaped: make(chan struct{})}
	c.watchdog = time.AfterFunc(time.Hour, c.fret)
	c.watchdog.Stop()
	go c.reap(stderr)
	return c, nil
}

// reap waits on the pipe first, since that takes no thread.
func (c *child) reap(stderr io.Reader) {
	words, _ := io.ReadAll(io.LimitReader(stderr, maxLastWords))
	io.Copy(io.Discard, stderr)
	c.cmd.Wait()
	c.lastWords = string(words)
	close(c.reaped)
}

func (c *child) dead() bool {
	select {
	case <-c.reaped:
		return true
	default:
		return false
	}
}

// exchange returns the reply to a request. It is valid until the next.
func (c *child) exchange(request []byte) ([]byte, error) {
	c.left.Store(patienceParts)
	c.watchdog.Reset(c.patience / patienceParts)
	defer c.left.Store(-1)
	defer c.watchdog.Stop()
	if _, err := c.requests.Write(request); err != nil {
		return nil, err
	}
	return c.replies.next()
}

func (c *child) fret() {
	switch left := c.left.Add(-1); {
	case left > 0:
		c.watchdog.Reset(c.patience / patienceParts)
	case left == 0:
		c.silent.Store(true)
		c.cmd.Process.Kill()
	}
}

// evict kills the child for the sake of the others' memory.
func (c *child) evict() {
	c.evicted.Store(true)
	c.cmd.Process.Kill()
}

// close leaves no process and no descriptor.
func (c *child) close() {
	c.cmd.Process.Kill()
	<-c.reaped
	c.pipe.Close()
}

// causeOfDeath explains the end of a child that has been closed.
func (c *child) causeOfDeath() string {
	first, _, _ := strings.Cut(strings.TrimSpace(c.lastWords), "\n")
	switch {
	case c.evicted.Load():
		return "memory limit: the server ran short of memory, and this cart was using the most"
	case c.silent.Load():
		return fmt.Sprintf("time limit: the cart's process did not answer for %v", c.patience)
	case strings.Contains(c.lastWords, "out of memory"), strings.Contains(c.lastWords, "cannot allocate memory"):
		return fmt.Sprintf("memory limit: more than %d MB in use", console.MemoryLimit>>20)
	case first != "":
		return "the cart's process died: " + first
	}
	return "the cart's process died: " + c.cmd.ProcessState.String()
}
