//go:build unix && e2e

package arcade_test

import (
	"strings"
	"testing"

	"tty8/tui/arcade/arcadetest"
)

func TestTheLimitOnIdleness(t *testing.T) {
	s := start(t, "--idle-timeout", "2s")
	unused := s.guest().dial()
	// Its terminal answers every frame, which is not the person.
	wantIn(t, s.guest().screen("play bro").AwaitExit(1), "idle for 2s")
	unused.Wait()
}

func TestPlayingAndWatchingAreNotIdleness(t *testing.T) {
	s := start(t, "--idle-timeout", "3s")
	host := s.guest().screen("play bro")
	host.Type(enter)
	watcher := s.guest().screen(host.AwaitMatch(`(watch \w{16})`))
	watcher.AwaitText("aus") // paused
	idler := s.guest().dial()
	idler.Screen("play bro", columns, rows)
	host.Await("someone who came later to be shown out", func() bool {
		host.Type("\x1b[B")
		return strings.Contains(s.Output(), "idle for 3s")
	})
	for _, screen := range []*arcadetest.Screen{watcher, host} {
		screen.Type(ctrlC)
		screen.AwaitExit(0)
	}
}
