//go:build unix && e2e

package sshd

import (
	"context"
	"crypto/rand"
	"io"
	"testing"
	"time"

	"tty8/tui/arcade/arcadetest"
)

func TestASilentClientIsDropped(t *testing.T) {
	limits, began, ended := DefaultLimits(), make(chan struct{}), make(chan error)
	limits.Silence = 2 * time.Second
	client := arcadetest.Dial(t, serve(t, limits, func(ctx context.Context, _ *Session) int {
		close(began)
		<-ctx.Done()
		ended <- context.Cause(ctx)
		return 0
	}), nil)
	client.Pty("wait", 80, 24)
	<-began
	client.Vanish()
	if err := <-ended; err != ErrGone {
		t.Errorf("the session ended with %v", err)
	}
}

func TestAClientThatWillNotReadIsDroppedOnceIdle(t *testing.T) {
	limits, ended := DefaultLimits(), make(chan error)
	limits.Idle = time.Second
	arcadetest.Dial(t, serve(t, limits, func(_ context.Context, s *Session) int {
		_, err := io.Copy(s, rand.Reader)
		ended <- err
		return 0
	}), nil).Pty("flood", 80, 24)
	if err := <-ended; err == nil {
		t.Error("the write did not fail")
	}
}
