//go:build unix

package arcadetest

import (
	"sync"
	"testing"

	"tty8/tui/testkit/termtest"
)

// A Screen is a command in an emulated terminal.
type Screen struct {
	*termtest.Emulator
	t      testing.TB
	pty    *Pty
	typing sync.Mutex
}

// Screen starts a command, or the lobby if that is empty, in a terminal emulator.
func (c *Client) Screen(command string, columns, rows int) *Screen {
	c.t.Helper()
	s := &Screen{t: c.t, pty: c.Pty(command, columns, rows)}
	s.Emulator = termtest.Emulate(c.t, columns, rows, keyboard{s}, s.pty.Output, func() int { return statusOf(s.pty.Session.Wait()) })
	s.Evidence = func() string { return s.Text() + "\n" + s.pty.stderr.String() }
	return s
}

// A keyboard cannot fail. Bytes for a command that has ended are lost, as at a real terminal.
type keyboard struct{ screen *Screen }

func (k keyboard) Write(data []byte) (int, error) {
	k.screen.Type(string(data))
	return len(data), nil
}

// Type sends keys.
func (s *Screen) Type(keys string) {
	s.typing.Lock()
	defer s.typing.Unlock()
	s.pty.Input.Write([]byte(keys))
}

// Resize changes the size of the window.
func (s *Screen) Resize(columns, rows int) {
	s.t.Helper()
	s.Emulator.Resize(columns, rows)
	termtest.Must(s.t, s.pty.Session.WindowChange(rows, columns))
}

// AwaitExit is [termtest.Emulator.AwaitExit], and returns what was written to standard error.
func (s *Screen) AwaitExit(status int) (stderr string) {
	s.t.Helper()
	s.Emulator.AwaitExit(status)
	return s.pty.stderr.String()
}
