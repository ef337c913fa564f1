package client

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"time"

	"tty8/console/notify"
	"tty8/tui/connect/wire"
)

const (
	// The wait before each attempt to reconnect doubles, between these.
	firstRetry, slowestRetry = 250 * time.Millisecond, 4 * time.Second
	attemptTimeout           = 10 * time.Second
)

var (
	errDropped = errors.New("the link has dropped")
	errGaveUp  = errors.New("you left while the link was down")
	errNoKey   = errors.New("ssh has not used your key")

	// networkFault matches what ssh says when trying again may help, and a prompt would not.
	networkFault = regexp.MustCompile(`(?i)connection (refused|reset|closed|timed out)|timed out|unreachable|no route|is down|could not resolve|broken pipe|open failed`)
	// refusal matches what it says when the person has failed to log in.
	refusal = regexp.MustCompile(`Permission denied|Host key verification failed|Too many authentication failures`)
)

// stayConnected serves one connection after another, and returns why there will be no more.
func (v *Visit) stayConnected(ctx context.Context, view *view) error {
	for {
		err := exchange(ctx, v.current, view)
		if !errors.Is(err, errDropped) {
			return err
		}
		view.setOutage("The link has dropped. Reconnecting…")
		next, err := v.reconnect(ctx, view)
		if err != nil {
			return err
		}
		v.current = next
	}
}

// reconnect keeps the screen up while it tries, unless ssh turns out to need the terminal.
func (v *Visit) reconnect(ctx context.Context, view *view) (c *connection, err error) {
	was := v.current.welcome
	if !v.prompts {
		c, err = v.redialQuietly(ctx, wire.Hello{Token: was.Token, NeedsKey: was.HasKey})
		if _, plainOnly := errors.AsType[*PlainOnlyError](err); err == nil || plainOnly || ctx.Err() != nil {
			return c, err
		}
		v.prompts = true
	}
	err = errGaveUp // if the terminal has gone
	view.Terminal.RunOutside(func() { c, err = v.redialWithPrompts(ctx, wire.Hello{Token: was.Token}) })
	return c, err
}

func (v *Visit) redialQuietly(ctx context.Context, hello wire.Hello) (*connection, error) {
	return retry(ctx, func() (_ *connection, again bool, _ error) {
		ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
		defer cancel()
		c, err := v.ssh.dial(ctx, attempt{words: v.words, hello: hello, quiet: true}, v.stderr)
		if err == nil && c.welcome.Outcome == wire.NoKey {
			c.close(leaveTimeout)
			return nil, false, errNoKey
		}
		said := strings.TrimSpace(c.log.String())
		return c, ctx.Err() != nil || !refusal.MatchString(said) && (networkFault.MatchString(said) || said == "" && err == ExitError(sshFailed)), err
	})
}

func (v *Visit) redialWithPrompts(ctx context.Context, hello wire.Hello) (*connection, error) {
	interrupted, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	fmt.Fprintln(v.stderr, "The link has dropped. Reconnecting… Ctrl+C quits.")
	options := []string{"-o", fmt.Sprintf("ConnectTimeout=%.0f", attemptTimeout.Seconds())}
	c, err := retry(interrupted, func() (_ *connection, again bool, _ error) {
		c, err := v.ssh.dial(interrupted, attempt{words: v.words, hello: hello, options: options}, v.stderr)
		c.log.hold()
		return c, err == ExitError(sshFailed) && !refusal.MatchString(c.log.String()), err
	})
	if err != nil && interrupted.Err() != nil {
		err = errGaveUp
	}
	return c, err
}

// retry calls dial until it succeeds, it fails for good, or ctx ends.
func retry(ctx context.Context, dial func() (_ *connection, again bool, _ error)) (*connection, error) {
	for wait := firstRetry; notify.Sleep(ctx, wait); wait = min(2*wait, slowestRetry) {
		c, again, err := dial()
		if err == nil || !again {
			return c, err
		}
	}
	return nil, context.Cause(ctx)
}
