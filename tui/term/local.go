package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	xterm "golang.org/x/term"
	"golang.org/x/text/encoding/unicode"

	"tty8/tui/keystate"
	"tty8/tui/term/tmux"
)

// ErrNotTerminal means that the output goes to a file or a pipe.
var ErrNotTerminal = errors.New("standard output is not a terminal")

// RunLocal is [Run] on the process's own terminal, which stdout must be.
// A signal to stop ends it with a *[SignalError].
func RunLocal(ctx context.Context, stdout io.Writer, use func(context.Context, *Terminal) error) error {
	file, ok := stdout.(*os.File)
	if !ok || !isTerminal(file) {
		return ErrNotTerminal
	}
	tty, err := openTty()
	if err != nil {
		return fmt.Errorf("cannot open the terminal: %w", err)
	}
	screen, err := NewScreen(tty, ProfileFrom(os.Getenv))
	if err != nil {
		return err
	}
	// tcell would draw in black and white under NO_COLOR, which is meant for text, and in
	// question marks under the C locale, which says nothing about the terminal.
	os.Unsetenv("NO_COLOR")
	tcell.RegisterEncoding("US-ASCII", unicode.UTF8)

	var running atomic.Pointer[Terminal]
	ctx, stop := endOnSignal(ctx, func() bool { t := running.Load(); return t != nil && t.lent.Load() })
	defer stop()
	err = Run(ctx, screen, func(ctx context.Context, t *Terminal) error {
		running.Store(t)
		t.joinJobControl(file)
		t.joinTmux(tmux.FindPane(os.Getenv))
		if !t.Capabilities().Remote { // Over SSH, this machine's keyboard is someone else's.
			t.Go(func(ctx context.Context) { t.proxy.useKeyboards(ctx, keystate.Open()) })
		}
		return use(ctx, t)
	})
	if wrapScreen(screen).proxy.stalled { // Printing an error to it would block for ever.
		file.Close()
		if isTerminal(os.Stderr) {
			os.Stderr.Close()
		}
	}
	return err
}

func isTerminal(file *os.File) bool { return xterm.IsTerminal(int(file.Fd())) }
