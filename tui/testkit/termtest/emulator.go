package termtest

import (
	"fmt"
	"image/color"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
)

// timeout only decides how soon a failing test fails.
const timeout = 30 * time.Second

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Await waits until happened returns true, or fails the test and prints evidence.
func Await(t testing.TB, what string, happened func() bool, evidence func() string) {
	t.Helper()
	for deadline := time.Now().Add(timeout); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s:\n%s", what, evidence())
		}
	}
}

// An Emulator is the terminal of one program, local or remote.
type Emulator struct {
	Evidence func() string // what a failed test prints; by default, the screen

	t      testing.TB
	exited chan struct{} // closed once all of the output has been shown
	status int

	mu  sync.Mutex
	vt  *vt.Emulator
	raw strings.Builder
}

// Emulate shows a program's output, and writes the replies to its queries to input, which must not
// fail while the program runs. Once the output ends, it calls wait for the exit status.
func Emulate(t testing.TB, columns, rows int, input io.Writer, output io.Reader, wait func() int) *Emulator {
	e := &Emulator{t: t, vt: vt.NewEmulator(columns, rows), exited: make(chan struct{})}
	e.Evidence = e.Text
	go io.Copy(input, e.vt)
	go func() {
		defer close(e.exited)
		defer e.vt.InputPipe().(io.Closer).Close()
		io.Copy(e, output)
		e.status = wait()
	}()
	return e
}

// Write shows output.
func (e *Emulator) Write(data []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.raw.Write(data)
	return e.vt.Write(data)
}

// Resize changes the size of the screen, without telling the program.
func (e *Emulator) Resize(columns, rows int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.vt.Resize(columns, rows)
}

// Text returns the characters on the screen.
func (e *Emulator) Text() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.vt.String()
}

// Raw returns every byte that the program has written.
func (e *Emulator) Raw() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.raw.String()
}

// Background returns a cell's background colour. It is transparent if none has been set.
func (e *Emulator) Background(x, y int) color.RGBA {
	e.mu.Lock()
	defer e.mu.Unlock()
	cell := e.vt.CellAt(x, y)
	if cell == nil || cell.Style.Bg == nil {
		return color.RGBA{}
	}
	return color.RGBAModel.Convert(cell.Style.Bg).(color.RGBA)
}

// Await waits until happened returns true, or fails the test and shows the screen.
func (e *Emulator) Await(what string, happened func() bool) {
	e.t.Helper()
	Await(e.t, what, happened, e.Evidence)
}

// AwaitText waits until text is on the screen.
func (e *Emulator) AwaitText(text string) {
	e.t.Helper()
	e.Await(fmt.Sprintf("%q", text), func() bool { return strings.Contains(e.Text(), text) })
}

// AwaitMatch waits until a pattern is on the screen, and returns its first group.
func (e *Emulator) AwaitMatch(pattern string) string {
	e.t.Helper()
	var match []string
	re := regexp.MustCompile(pattern)
	e.Await(pattern, func() bool { match = re.FindStringSubmatch(e.Text()); return match != nil })
	return match[1]
}

// AwaitExit waits for the program to exit with a status, and to have left the screen as it was.
func (e *Emulator) AwaitExit(status int) {
	e.t.Helper()
	select {
	case <-e.exited:
	case <-time.After(timeout):
		e.t.Fatalf("gave up waiting for the program to exit:\n%s", e.Evidence())
	}
	if e.status != status {
		e.t.Errorf("exit status %d, want %d:\n%s", e.status, status, e.Evidence())
	}
	if e.vt.IsAltScreen() {
		e.t.Error("the alternate screen is still in use")
	}
	if e.vt.CursorHidden() {
		e.t.Error("the cursor is still hidden")
	}
}
