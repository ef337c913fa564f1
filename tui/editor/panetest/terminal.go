package panetest

import (
	"context"
	"testing"

	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
)

// NewTerminal returns a terminal with exact colours, which lasts until the test ends.
func NewTerminal(t testing.TB, tty *termtest.Tty) *term.Terminal {
	screen, err := term.NewScreen(tty, term.Profile{TrueColor: true})
	termtest.Must(t, err)
	terminals, ended := make(chan *term.Terminal), make(chan error)
	ctx, end := context.WithCancel(context.Background())
	go func() {
		ended <- term.Run(ctx, screen, func(ctx context.Context, terminal *term.Terminal) error {
			terminals <- terminal
			<-ctx.Done()
			return nil
		})
	}()
	t.Cleanup(func() {
		end()
		if err := <-ended; err != context.Canceled {
			t.Error(err)
		}
	})
	return <-terminals
}
