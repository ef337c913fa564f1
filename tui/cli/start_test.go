//go:build unix

package cli_test

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

// BenchmarkFirstFrame times the real binary, from its start until an emulator shows the game.
func BenchmarkFirstFrame(b *testing.B) {
	binary := termtest.Build(b)
	for _, args := range []string{"play bro", "play endless", "play tic-platformer"} {
		b.Run(args, func(b *testing.B) {
			var total time.Duration
			for b.Loop() {
				began := time.Now()
				s := termtest.Start(b, exec.Command(binary, strings.Fields(args)...), 80, 24)
				s.Await("a picture", func() bool { return s.Background(40, 2) != s.Background(40, 21) })
				total += time.Since(began)
				s.Type(termtest.CtrlC)
				s.AwaitExit(0)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms")
		})
	}
}
