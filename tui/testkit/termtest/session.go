//go:build unix

package termtest

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// timeout only decides how soon a failing test fails.
const timeout = 30 * time.Second

// Build compiles tty8 and returns the binary's path. Linking takes seconds, so it is for
// benchmarks and e2e tests.
func Build(t testing.TB) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "tty8")
	pgo := "-pgo=off" // which shares its compiled packages with the tests
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		pgo = "-pgo=auto"
	}
	if out, err := exec.Command("go", "build", pgo, "-o", binary, "tty8").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return binary
}

// Environment returns that of a truecolor terminal, with an empty home folder and no sound device.
func Environment(t testing.TB) []string {
	home := t.TempDir()
	return []string{
		"TERM=xterm-256color", "COLORTERM=truecolor",
		"HOME=" + home, "PATH=" + home, "PULSE_SERVER=unix:" + filepath.Join(home, "none"),
	}
}

// A Session is a program running in an emulated terminal.
type Session struct {
	t        testing.TB
	cmd      *exec.Cmd
	pty      *os.File
	settings term.State    // before the program started
	exited   chan struct{} // closed once all of its output has been shown

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
}

// Start runs cmd in a new terminal until the test ends, with cmd.Env added to [Environment].
func Start(t testing.TB, cmd *exec.Cmd, columns, rows int) *Session {
	t.Helper()
	cmd.Env = append(Environment(t), cmd.Env...)
	s := &Session{t: t, cmd: cmd, emulator: vt.NewEmulator(columns, rows), exited: make(chan struct{})}

	var tty *os.File
	var err error
	s.pty, tty, err = pty.Open()
	s.must(err)
	defer tty.Close()
	s.Resize(columns, rows)
	s.settings = s.currentSettings()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.must(cmd.Start())

	go io.Copy(s.pty, s.emulator) // its replies to queries
	go s.emulate()
	t.Cleanup(func() {
		cmd.Process.Kill()
		<-s.exited
		s.emulator.Close()
		s.pty.Close()
	})
	return s
}

func (s *Session) emulate() {
	defer close(s.exited)
	defer s.cmd.Wait()
	chunk := make([]byte, 1<<16)
	for {
		n, err := s.pty.Read(chunk)
		if err != nil {
			return
		}
		s.mu.Lock()
		s.raw.Write(chunk[:n])
		s.emulator.Write(chunk[:n])
		s.mu.Unlock()
	}
}

// Type sends keys to the program.
func (s *Session) Type(keys string) {
	s.t.Helper()
	_, err := io.WriteString(s.pty, keys)
	s.must(err)
}

// Signal sends a signal to the program.
func (s *Session) Signal(signal os.Signal) {
	s.t.Helper()
	s.must(s.cmd.Process.Signal(signal))
}

// Kill ends the program without warning, and waits until it has gone.
func (s *Session) Kill() {
	s.t.Helper()
	s.Signal(os.Kill)
	<-s.exited
}

// Resize changes the size of the window.
func (s *Session) Resize(columns, rows int) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(columns, rows)
	s.must(pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}))
}

// Text returns the characters on the screen.
func (s *Session) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// Raw returns every byte that the program has written.
func (s *Session) Raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw.String()
}

// Background returns a cell's background colour. It is transparent if none has been set.
func (s *Session) Background(x, y int) color.RGBA {
	s.mu.Lock()
	defer s.mu.Unlock()
	cell := s.emulator.CellAt(x, y)
	if cell == nil || cell.Style.Bg == nil {
		return color.RGBA{}
	}
	return color.RGBAModel.Convert(cell.Style.Bg).(color.RGBA)
}

// Await waits until happened returns true, or fails the test and shows the screen.
func (s *Session) Await(what string, happened func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(timeout); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s; the screen is:\n%s", what, s.Text())
		}
	}
}

// AwaitText waits until text is on the screen.
func (s *Session) AwaitText(text string) {
	s.t.Helper()
	s.Await(fmt.Sprintf("%q", text), func() bool { return strings.Contains(s.Text(), text) })
}

// AwaitExit waits for the program to exit with a status, and to have left the terminal as it was.
func (s *Session) AwaitExit(status int) {
	s.t.Helper()
	select {
	case <-s.exited:
	case <-time.After(timeout):
		s.t.Fatalf("gave up waiting for the program to exit; the screen is:\n%s", s.Text())
	}
	if got := s.cmd.ProcessState.ExitCode(); got != status {
		s.t.Errorf("exit status %d, want %d; the screen is:\n%s", got, status, s.Text())
	}
	if s.emulator.IsAltScreen() {
		s.t.Error("the alternate screen is still in use")
	}
	if s.emulator.CursorHidden() {
		s.t.Error("the cursor is still hidden")
	}
	if s.currentSettings() != s.settings {
		s.t.Error("the terminal's settings were not restored")
	}
}

func (s *Session) currentSettings() term.State {
	s.t.Helper()
	state, err := term.GetState(int(s.pty.Fd()))
	s.must(err)
	return *state
}

func (s *Session) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
