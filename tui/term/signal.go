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
func endOnSignal(parent context.Context) (ctx context.Context, stop func()) {
	ctx, end := context.WithCancelCause(parent)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		defer signal.Stop(signals)
		select {
		case received := <-signals:
			end(&SignalError{received.(syscall.Signal)})
			time.Sleep(signalGrace)
		case <-ctx.Done():
		}
	}()
	return ctx, func() { end(nil) }
}
