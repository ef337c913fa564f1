package machines

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
)

func openCart(t testing.TB, path string) (*console.Console, *carts.Cart) {
	cart, err := format.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	machine, err := For(cart)
	if err != nil {
		t.Fatal(err)
	}
	runner := console.New(machine)
	t.Cleanup(func() { runner.Close() })
	return runner, cart
}

// finishAtRandom steps through a suspended request for a while, and then lets it end. It returns its log too.
func finishAtRandom(runner *console.Console, random *rand.Rand, out *console.Output, err error) (*console.Output, []string, error) {
	log := out.Log
	for stops := 0; out.Suspended; stops++ {
		step := console.Step(random.IntN(4))
		if stops > 6 {
			runner.Debug(console.Debugging{})
			step = console.NoStep
		}
		out, err = runner.Continue(step)
		log = append(log, out.Log...)
	}
	return out, log, err
}

func TestDebuggingChangesNothing(t *testing.T) {
	paths, script := cartsAndInput(t)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			random, stops := rand.New(rand.NewPCG(1, 2)), 0
			var results [2]string
			var code string
			for i, debugged := range []bool{false, true} {
				runner, cart := openCart(t, path)
				code = cart.Code
				if debugged {
					runner.Debug(console.Debugging{})
					runner.Continue(console.StepInto)
				}
				hash := crc32.NewIEEE()
				out, err := runner.Start(console.Setup{Cart: cart})
				for tick := 0; tick < *hotTicks && err == nil; tick++ {
					if out.Suspended {
						stops++
					}
					var log []string
					out, log, err = finishAtRandom(runner, random, out, err)
					if err != nil {
						break
					}
					hash.Write(out.Frame.Pixels)
					fmt.Fprint(hash, log, out.Samples[:min(len(out.Samples), 8)], out.Score)
					if debugged && tick%8 == 0 {
						line := func() int { return 1 + random.IntN(300) }
						runner.Debug(console.Debugging{Breakpoints: []console.Breakpoint{
							{File: cart.Name, Line: line()}, {File: cart.Name, Line: line(), Condition: "1 > 2"},
						}})
						runner.Continue(console.Step(random.IntN(2)))
					}
					if tick+1 < *hotTicks {
						out, err = runner.Tick(script.Input(tick))
					}
				}
				results[i] = fmt.Sprint(hash.Sum32(), err)
			}
			if results[0] != results[1] || stops == 0 && strings.Contains(code, "function") {
				t.Errorf("after %d stops it gives %s, and with no debugger %s", stops, results[1], results[0])
			}
		})
	}
}

// BenchmarkBreakpoints times a tick that runs an inner line 10,000 times, and never stops.
func BenchmarkBreakpoints(b *testing.B) {
	const code = `function _update()
  local sum = 0
  for i = 1, 10000 do
    sum = sum + i % 7
  end
  if sum < 0 then
    sum = 0
  end
end`
	for _, c := range []struct {
		name      string
		debugging *console.Debugging
	}{
		{"no debugger", nil},
		{"no breakpoints", &console.Debugging{}},
		{"not reached", &console.Debugging{Breakpoints: []console.Breakpoint{{File: "cart.lua", Line: 7}}}},
		{"false condition", &console.Debugging{Breakpoints: []console.Breakpoint{{File: "cart.lua", Line: 4, Condition: "i < 0"}}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			runner := console.New(Native())
			defer runner.Close()
			if c.debugging != nil {
				runner.Debug(*c.debugging)
			}
			runner.Start(console.Setup{Cart: &carts.Cart{Name: "cart.lua", Code: code}})
			for b.Loop() {
				if out, err := runner.Tick(console.Input{}); err != nil || out.Suspended {
					b.Fatal("it has stopped: ", err)
				}
			}
		})
	}
}
