//go:build unix

package arcade_test

import (
	"context"
	"log/slog"
	"net"
	"os"
	"runtime"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"

	"tty8/tui/arcade"
	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

// This server is in the test's own process, where its goroutines can be counted.
func TestVisitsLeaveNothingBehind(t *testing.T) {
	config := arcade.Defaults()
	config.DataDir, config.Log = t.TempDir(), slog.New(slog.DiscardHandler)
	a, err := arcade.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	defer serving.Wait()
	defer stop()
	serving.Go(func() { a.Serve(ctx, listener) })

	descriptors := func() int { open, _ := os.ReadDir("/dev/fd"); return len(open) }
	goroutines, files := runtime.NumGoroutine(), descriptors()
	for _, visit := range []struct{ command, keys, sign string }{
		{"", "", "START"}, {"play bro", "", "START"}, {"edit bro", "--\x12", "START"}, {"help", "", "arcade"},
	} {
		for _, drop := range []bool{false, true} {
			client := arcadetest.Dial(t, listener.Addr().String(), nil)
			screen := client.Screen(visit.command, 160, 40)
			screen.Type(visit.keys)
			screen.AwaitText(visit.sign)
			if !drop {
				screen.Type(ctrlC + ctrlQ + "d")
				screen.AwaitExit(0)
			}
			client.Close()
		}
	}
	// A cart's process has a goroutine and pipes for as long as it lives.
	termtest.Await(t, "everything to end", func() bool { return runtime.NumGoroutine() <= goroutines && descriptors() <= files }, func() string {
		var stacks strings.Builder
		pprof.Lookup("goroutine").WriteTo(&stacks, 1)
		return stacks.String()
	})
}
