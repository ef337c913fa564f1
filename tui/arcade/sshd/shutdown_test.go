//go:build unix

package sshd

import (
	"context"
	"log/slog"
	"net"
	"testing"
	"time"

	"tty8/tui/arcade/arcadetest"
)

func TestServeReturnsThoughASessionNeverEnds(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	began, returned := make(chan struct{}), make(chan struct{})
	server := &Server{HostKey: arcadetest.NewKey(t), Limits: DefaultLimits(), Log: slog.New(slog.DiscardHandler)}
	server.Limits.Closing = time.Millisecond
	server.Handle = func(context.Context, *Session) int {
		close(began)
		<-t.Context().Done()
		return 0
	}
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		defer close(returned)
		server.Serve(ctx, listener)
	}()
	arcadetest.Dial(t, listener.Addr().String(), nil).Pty("wait", 80, 24)
	<-began
	stop()
	select {
	case <-returned:
	case <-time.After(30 * time.Second):
		t.Error("Serve has not returned")
	}
}
