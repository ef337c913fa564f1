package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	xterm "golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
)

// ErrNotTerminal means that the output goes to a file or a pipe.
var ErrNotTerminal = errors.New("standard output is not a terminal")

// signalGrace is how long the process has to finish after a signal, before another can kill it.
const signalGrace = 2 * time.Second

// RunLocal is [Run] on the process's own terminal, which stdout must be. A signal to stop ends it.
func RunLocal(ctx context.Context, stdout io.Writer, use func(context.Context, *Terminal) error) error {
	if file, ok := stdout.(*os.File); !ok || !xterm.IsTerminal(int(file.Fd())) {
		return ErrNotTerminal
	}
	tty, err := tcell.NewDevTty()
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

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	cancelGrace := context.AfterFunc(ctx, func() { time.AfterFunc(signalGrace, stop) })
	defer func() {
		if cancelGrace() {
			stop()
		}
	}()
	return Run(ctx, screen, use)
}
