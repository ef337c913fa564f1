//go:build unix

// Package arcadetest runs the real arcade on loopback, and visits it with real SSH clients.
package arcadetest

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"syscall"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

// timeout bounds every wait. It matters only to a test that fails.
const timeout = 30 * time.Second

var (
	listenLine = regexp.MustCompile(`listen"?[=:]"?(127\.0\.0\.1:\d+)`)
	crashLine  = regexp.MustCompile(`DATA RACE|msg=panic|(?m:^(panic|fatal error):)`)
)

// A Server is a running "tty8 serve".
type Server struct {
	Addr    string // HOST:PORT
	Data    string // its data folder
	Process *os.Process

	t      testing.TB
	cmd    *exec.Cmd
	output lockedBuffer
	exited chan struct{}
}

// Start runs a binary's arcade on a free port, with a new data folder, until the test ends.
func Start(t testing.TB, binary string, flags ...string) *Server {
	t.Helper()
	return StartIn(t, binary, t.TempDir(), flags...)
}

// StartIn is [Start] with a given data folder.
func StartIn(t testing.TB, binary, data string, flags ...string) *Server {
	t.Helper()
	s := &Server{Data: data, t: t, exited: make(chan struct{})}
	s.cmd = exec.Command(binary, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", data}, flags...)...)
	// None of this may reach a visitor.
	s.cmd.Env = []string{"HOME=" + t.TempDir(), "LANG=C", "NO_COLOR=1", "TERM=dumb", "EDITOR=vi", "TCELL_ALTSCREEN=disable"}
	s.cmd.Stdout, s.cmd.Stderr = &s.output, &s.output
	termtest.Must(t, s.cmd.Start())
	s.Process = s.cmd.Process
	go func() {
		s.cmd.Wait()
		close(s.exited)
	}()
	t.Cleanup(func() {
		s.Stop(syscall.SIGKILL)
		if crashLine.MatchString(s.Output()) {
			t.Errorf("the server had a fault:\n%s", s.Output())
		}
	})
	termtest.Await(t, "the server to listen", func() bool { return listenLine.MatchString(s.Output()) }, s.Output)
	s.Addr = listenLine.FindStringSubmatch(s.Output())[1]
	return s
}

// Output returns all that the server has printed and logged.
func (s *Server) Output() string { return s.output.String() }

// Stop sends the server a signal, and returns its exit status.
func (s *Server) Stop(signal os.Signal) int {
	s.t.Helper()
	s.Process.Signal(signal)
	select {
	case <-s.exited:
	case <-time.After(timeout):
		s.t.Fatalf("the server has not exited; its log is:\n%s", s.Output())
	}
	return s.cmd.ProcessState.ExitCode()
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
