//go:build unix

package termtest

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/term"
)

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
	*Emulator
	cmd      *exec.Cmd
	pty      *os.File
	settings term.State // before the program started
}

// Start runs cmd in a new terminal until the test ends, with cmd.Env added to [Environment].
func Start(t testing.TB, cmd *exec.Cmd, columns, rows int) *Session {
	t.Helper()
	cmd.Env = append(Environment(t), cmd.Env...)
	master, tty, err := pty.Open()
	Must(t, err)
	defer tty.Close()
	Must(t, pty.Setsize(master, windowSize(columns, rows)))
	s := &Session{cmd: cmd, pty: master, settings: settingsOf(t, master)}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	Must(t, cmd.Start())

	s.Emulator = Emulate(t, columns, rows, master, master, func() int {
		cmd.Wait()
		return cmd.ProcessState.ExitCode()
	})
	t.Cleanup(func() {
		cmd.Process.Kill()
		<-s.exited
		master.Close()
	})
	return s
}

// Type sends keys to the program.
func (s *Session) Type(keys string) {
	s.t.Helper()
	_, err := io.WriteString(s.pty, keys)
	Must(s.t, err)
}

// Signal sends a signal to the program.
func (s *Session) Signal(signal os.Signal) {
	s.t.Helper()
	Must(s.t, s.cmd.Process.Signal(signal))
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
	s.Emulator.Resize(columns, rows)
	Must(s.t, pty.Setsize(s.pty, windowSize(columns, rows)))
}

func windowSize(columns, rows int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}
}

// AwaitExit waits for the program to exit with a status, and to have left the terminal as it was.
func (s *Session) AwaitExit(status int) {
	s.t.Helper()
	s.Emulator.AwaitExit(status)
	if settingsOf(s.t, s.pty) != s.settings {
		s.t.Error("the terminal's settings were not restored")
	}
}

func settingsOf(t testing.TB, terminal *os.File) term.State {
	t.Helper()
	state, err := term.GetState(int(terminal.Fd()))
	Must(t, err)
	return *state
}
