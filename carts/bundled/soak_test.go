package bundled_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"tty8/carts"
	"tty8/console"
)

// coroutineCart starts a coroutine on every tick, and abandons each in the middle.
const coroutineCart = `
local scripts, n = {}, 0
function _update()
  n = n + 1
  local name = "script " .. n
  scripts[n % 50 + 1] = coroutine.wrap(function() while true do coroutine.yield(name) end end)
  for _, script in pairs(scripts) do script() end
end
function _draw() cls() print(n) end`

// BenchmarkSoak plays for an hour of game time. It reports the last ten minutes beside the first.
func BenchmarkSoak(b *testing.B) {
	const spell = 10 * 60 * console.TickRate
	for name, cart := range map[string]*carts.Cart{"bro": open(b, "bro"), "coroutines": {Code: coroutineCart}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				g, input := start(b, cart, nil), recording(b, "bro")
				var cost [6]time.Duration
				var memory [6]runtime.MemStats
				for i := range cost {
					began := time.Now()
					for tick := range spell {
						g.keep(g.runner.Tick(input(tick % 1800)))
					}
					cost[i] = time.Since(began)
					runtime.GC()
					runtime.ReadMemStats(&memory[i])
				}
				megabytes := func(m *runtime.MemStats) float64 { return float64(m.HeapAlloc+m.StackInuse) / 1e6 }
				b.ReportMetric(float64(cost[5])/float64(cost[0]), "last/first-cost")
				b.ReportMetric(megabytes(&memory[0]), "first-MB")
				b.ReportMetric(megabytes(&memory[5]), "last-MB")
			}
		})
	}
}

// BenchmarkScale starts carts of more and more lines, and ticks carts that log more and more.
func BenchmarkScale(b *testing.B) {
	for _, lines := range []int{1000, 10_000} {
		var code strings.Builder
		for i := range lines / 2 {
			fmt.Fprintf(&code, "function f%d(a)\n  if a > %[1]d then list[a] = a .. 'x' end end\n", i)
		}
		b.Run(fmt.Sprint("code/", lines), func(b *testing.B) {
			for b.Loop() {
				start(b, &carts.Cart{Code: code.String()}, nil).runner.Close()
			}
		})
		b.Run(fmt.Sprint("log/", lines), func(b *testing.B) {
			g := start(b, &carts.Cart{Code: fmt.Sprintf("function _update() for i = 1, %d do printh(i) end end", lines)}, nil)
			for b.Loop() {
				g.hold(0, 1)
			}
		})
	}
}
