package term

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// signalGrace is how long the process has to finish after a signal, before another can kill it.
const signalGrace = 2 * time.Second

// A SignalError says that the process was told to stop.
type SignalError struct {
	Signal syscall.Signal
}

func (e *SignalError) Error() string { return e.Signal.String() + " signal received" }

// ExitStatus returns the status that a shell reports for a process killed by the signal.
func (e *SignalError) ExitStatus() int { return 128 + int(e.Signal) }

// endOnSignal returns a context that a signal to stop ends, with a *SignalError as the cause.
// While lent reports true, it ignores those that keys send.
func endOnSignal(parent context.Context, lent func() bool) (ctx context.Context, stop func()) {
	ctx, end := context.WithCancelCause(parent)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		defer signal.Stop(signals)
		for ctx.Err() == nil {
			select {
			case received := <-signals:
				if typed := received == syscall.SIGINT || received == syscall.SIGQUIT; !typed || !lent() {
					end(&SignalError{received.(syscall.Signal)})
					time.Sleep(signalGrace)
				}
			case <-ctx.Done():
			}
		}
	}()
	return ctx, func() { end(nil) }
}
