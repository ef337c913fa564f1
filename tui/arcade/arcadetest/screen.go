//go:build unix

package arcadetest

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
)

// A Screen is a command in an emulated terminal.
type Screen struct {
	t      testing.TB
	pty    *Pty
	ended  chan struct{} // closed once all of its output has been shown
	status int
	typing sync.Mutex

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      strings.Builder
}

// Screen starts a command, or the lobby if that is empty, in a terminal emulator.
func (c *Client) Screen(command string, columns, rows int) *Screen {
	c.t.Helper()
	s := &Screen{t: c.t, pty: c.Pty(command, columns, rows), emulator: vt.NewEmulator(columns, rows), ended: make(chan struct{})}
	go io.Copy(writerFunc(s.send), s.emulator) // its replies to queries
	go func() {
		defer close(s.ended)
		defer s.emulator.InputPipe().(io.Closer).Close()
		io.Copy(writerFunc(s.show), s.pty.Output)
		s.status = statusOf(s.pty.Session.Wait())
	}()
	return s
}

// A writerFunc cannot fail. Bytes for a command that has ended are lost, as at a real terminal.
type writerFunc func([]byte)

func (w writerFunc) Write(data []byte) (int, error) {
	w(data)
	return len(data), nil
}

func (s *Screen) send(data []byte) {
	s.typing.Lock()
	defer s.typing.Unlock()
	s.pty.Input.Write(data)
}

func (s *Screen) show(data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.raw.Write(data)
	s.emulator.Write(data)
}

// Type sends keys.
func (s *Screen) Type(keys string) { s.send([]byte(keys)) }

// Resize changes the size of the window.
func (s *Screen) Resize(columns, rows int) {
	s.t.Helper()
	s.mu.Lock()
	s.emulator.Resize(columns, rows)
	s.mu.Unlock()
	must(s.t, s.pty.Session.WindowChange(rows, columns))
}

// Text returns the characters on the screen.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// Raw returns every byte that the screen has been sent.
func (s *Screen) Raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw.String()
}

func (s *Screen) evidence() string { return s.Text() + "\n" + s.pty.stderr.String() }

// Await waits until happened returns true, or fails the test and shows the screen.
func (s *Screen) Await(what string, happened func() bool) {
	s.t.Helper()
	Await(s.t, what, happened, s.evidence)
}

// AwaitText waits until text is on the screen.
func (s *Screen) AwaitText(text string) {
	s.t.Helper()
	s.Await(fmt.Sprintf("%q", text), func() bool { return strings.Contains(s.Text(), text) })
}

// AwaitMatch waits until a pattern is on the screen, and returns its first group.
func (s *Screen) AwaitMatch(pattern string) string {
	s.t.Helper()
	var match []string
	re := regexp.MustCompile(pattern)
	s.Await(pattern, func() bool { match = re.FindStringSubmatch(s.Text()); return match != nil })
	return match[1]
}

// AwaitExit waits for the command to end with a status, and to have left the terminal as it was.
// It returns what was written to standard error.
func (s *Screen) AwaitExit(status int) (stderr string) {
	s.t.Helper()
	select {
	case <-s.ended:
	case <-time.After(timeout):
		s.t.Fatalf("gave up waiting for the command to end:\n%s", s.evidence())
	}
	if s.status != status {
		s.t.Errorf("exit status %d, want %d:\n%s", s.status, status, s.evidence())
	}
	if s.emulator.IsAltScreen() || s.emulator.CursorHidden() {
		s.t.Error("the terminal was not restored")
	}
	return s.pty.stderr.String()
}
