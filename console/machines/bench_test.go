package machines

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/replay"
	"tty8/lua/cputime"
	"tty8/lua/hot"
)

var (
	cartFiles = flag.String("carts", "../../carts/bundled/*.lua ../../carts/bundled/*.p8", "space-separated glob patterns of the carts to play")
	inputFile = flag.String("input", "testdata/play.input", "the input script to play them with")
)

// BenchmarkCarts reports the CPU time of a tick, over each cart's start and first ten seconds.
func BenchmarkCarts(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // as the command sets it
	paths, script := cartsAndInput(b)
	var costs []float64
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			const ticks = 10 * console.TickRate
			before := cputime.Used()
			for b.Loop() {
				if err := play(path, script, ticks, hot.WhenHot, func(*console.Output) {}); err != nil {
					b.Fatal(err)
				}
			}
			cost := (cputime.Used() - before).Seconds() * 1000 / float64(ticks*b.N)
			b.ReportMetric(cost, "ms/tick")
			costs = append(costs, cost)
		})
	}
	slices.Sort(costs)
	if len(costs) > 0 {
		fmt.Printf("median %.2f ms a tick, most %.2f\n", costs[len(costs)/2], costs[len(costs)-1])
	}
}

func cartsAndInput(t testing.TB) ([]string, *replay.Script) {
	data, err := os.ReadFile(*inputFile)
	if err != nil {
		t.Fatal(err)
	}
	script, err := replay.ReadScript(*inputFile, data)
	if err != nil {
		t.Fatal(err)
	}
	var paths []string
	for pattern := range strings.FieldsSeq(*cartFiles) {
		matches, _ := filepath.Glob(pattern)
		if len(matches) == 0 {
			t.Fatalf("no carts match %s", pattern)
		}
		paths = append(paths, matches...)
	}
	return paths, script
}

// play gives each output to see.
func play(path string, script *replay.Script, ticks int, mode hot.Mode, see func(*console.Output)) error {
	cart, err := format.Read(path)
	if err != nil {
		return err
	}
	machine, err := For(cart)
	if err != nil {
		return err
	}
	machine.HotMode = mode
	runner := console.New(machine)
	defer runner.Close()
	out, err := runner.Start(console.Setup{Cart: cart})
	see(out)
	for tick := 0; tick < ticks && err == nil; tick++ {
		out, err = runner.Tick(script.Input(tick))
		see(out)
	}
	return err
}
