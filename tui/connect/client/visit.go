package client

import (
	"context"
	"errors"
	"io"

	"tty8/console"
	"tty8/console/media"
	"tty8/tui/app"
	"tty8/tui/config"
	"tty8/tui/connect/wire"
	"tty8/tui/term"
)

// A Visit is a stay in an arcade, over as many connections as it takes. It must be closed.
type Visit struct {
	ssh    SSH
	words  []string
	stderr io.Writer

	current *connection
	over    bool // the arcade has ended it
	prompts bool // ssh has needed the terminal to reconnect
}

// Dial starts an arcade command. Meanwhile ssh has the terminal for its prompts. The error
// may be a *[PlainOnlyError] or an [ExitError].
func Dial(ctx context.Context, ssh SSH, words []string, stderr io.Writer) (*Visit, error) {
	c, err := ssh.dial(ctx, attempt{words: words}, stderr)
	if err != nil {
		return nil, err
	}
	return &Visit{ssh: ssh, words: words, stderr: stderr, current: c, prompts: detached() == nil}, nil
}

// HasScreen reports whether the command is one for [Visit.Show], and not for [Visit.Pipe].
func (v *Visit) HasScreen() bool { return v.current.welcome.Outcome != wire.Piped }

// Pipe connects a command that has no screen to its input and output. A terminal is sent only printable text.
func (v *Visit) Pipe(stdin io.Reader, stdout io.Writer) error {
	go func() {
		if _, err := io.Copy(v.current.stdin, stdin); err == nil { // The arcade must not take part of a file for all of it.
			v.current.stdin.Close()
		}
	}()
	if isTerminal(stdout) {
		stdout = &printableWriter{to: stdout}
	}
	_, err := io.Copy(stdout, v.current.reader)
	v.over = err == nil
	return err
}

// Local is what a visit uses of the person's own machine.
type Local struct {
	Terminal *term.Terminal
	Settings *config.Settings // updated as the person plays
	Muted    bool
	Album    media.Destination
	NewSound func() console.SoundSink
}

// errOver ends the view when the arcade has ended the visit.
var errOver = errors.New("the visit is over")

// Show shows the arcade until it ends the visit, the person gives up on a lost link, or ctx ends.
func (v *Visit) Show(ctx context.Context, local Local) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	v.current.log.hold()
	view := newView(local)
	stopped := make(chan struct{})
	local.Terminal.Go(func(context.Context) {
		defer close(stopped)
		end(v.stayConnected(ctx, view))
	})
	err := app.Run(ctx, local.Terminal, view)
	end(err)
	<-stopped
	switch {
	case errors.Is(err, errOver):
		v.over = true
		return nil
	case err == nil:
		return errGaveUp
	}
	return err
}

// Close ends ssh, and prints what it and the arcade said while the terminal was taken over. It returns
// an [ExitError] unless their status was 0.
func (v *Visit) Close() error {
	defer v.current.log.release()
	if v.over {
		return v.current.close(endTimeout)
	}
	return v.current.close(leaveTimeout)
}
