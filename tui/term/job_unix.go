//go:build unix

package term

import (
	"context"
	"os"
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

// signalLag is long enough to receive the SIGTERM that a shell's kill sends with its SIGCONT.
const signalLag = 200 * time.Millisecond

// joinJobControl makes [Terminal.Suspend] work, and has SIGTSTP call it.
func (t *Terminal) joinJobControl(tty *os.File) {
	// A job that leads its session, as under "ssh -t" or "xterm -e", has no shell to continue it.
	session, _ := unix.Getsid(0) // Neither can fail for the caller's own process.
	group, _ := unix.Getpgid(0)
	if group == session {
		return
	}
	t.stopJob = func(ctx context.Context) { stopJob(ctx, tty, group) }

	requests := make(chan os.Signal, 1)
	signal.Notify(requests, unix.SIGTSTP)
	t.Go(func(ctx context.Context) {
		defer signal.Stop(requests)
		for {
			select {
			case <-requests:
				t.Suspend()
			case <-ctx.Done():
				return
			}
		}
	})
}

// stopJob stops the process group until it is in the foreground again, or ctx ends.
func stopJob(ctx context.Context, tty *os.File, group int) {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	// Not SIGTSTP: once Go has caught that, it never again stops the process.
	for unix.Kill(-group, unix.SIGSTOP) == nil {
		<-continued
		if inForeground(tty, group) {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(signalLag):
		}
		if inForeground(tty, group) {
			return
		}
	}
}

// inForeground is also true of a terminal that has gone, so that the loss is found out.
func inForeground(tty *os.File, group int) bool {
	foreground, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	return err != nil || foreground == group
}
