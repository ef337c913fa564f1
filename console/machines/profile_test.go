package machines

import (
	"fmt"
	"hash/crc32"
	"path/filepath"
	"testing"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/lua"
	"tty8/lua/cputime"
)

func TestProfilingChangesNothing(t *testing.T) {
	paths, script := cartsAndInput(t)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var results [2]string
			var profile console.Profile
			for i, profiled := range []bool{false, true} {
				runner, cart := openCart(t, path)
				runner.Profile(profiled)
				hash := crc32.NewIEEE()
				out, err := runner.Start(console.Setup{Cart: cart})
				for tick := 0; tick < *hotTicks && err == nil; tick++ {
					hash.Write(out.Frame.Pixels)
					fmt.Fprint(hash, out.Log, out.Samples[:min(len(out.Samples), 8)], out.Score, runner.Usage())
					if profiled && tick%10 == 9 {
						out, _ = runner.Profile(tick%30 != 9)
						profile.Add(*out.Profile)
					}
					out, err = runner.Tick(script.Input(tick))
				}
				results[i] = fmt.Sprint(hash.Sum32(), err)
			}
			if results[0] != results[1] || profile.Time() == 0 {
				t.Errorf("with a profile of %v it gives %s, and with none %s", profile.Time(), results[1], results[0])
			}
		})
	}
}

func startCode(t *testing.T, machineName, code string) *console.Console {
	t.Helper()
	machine, err := Named(machineName)
	if err != nil {
		t.Fatal(err)
	}
	runner := console.New(machine)
	t.Cleanup(func() { runner.Close() })
	runner.Debug(console.Debugging{}) // as the editor does
	if _, err := runner.Start(console.Setup{Cart: &carts.Cart{Name: "cart.lua", Code: code}}); err != nil {
		t.Fatal(err)
	}
	return runner
}

func TestProfilingBeginsInALoopThatNeverReturns(t *testing.T) {
	runner := startCode(t, "pico8", "function draw()\n cls()\nend\nwhile true do\n draw()\n flip()\nend")
	tickFor := func(ticks int) {
		for range ticks {
			runner.Tick(console.Input{})
		}
	}
	tickFor(600)
	runner.Profile(true)
	tickFor(10)
	out, _ := runner.Profile(false)
	if p := out.Profile; p.Ticks != 10 || p.Lines[lua.Site{File: "cart.lua", Line: 2}].Self == 0 || p.Lines[lua.Site{File: "cart.lua", Line: 5}].Total == 0 {
		t.Errorf("got %+v", p)
	}
	tickFor(10)
	if out, _ = runner.Profile(false); out.Profile.Ticks != 0 || out.Profile.Time() != 0 {
		t.Errorf("once it is off, got %+v", out.Profile)
	}
}

func TestTheLoadIsWhatStatGives(t *testing.T) {
	for _, turns := range []int{1, 30, 3000} { // the last takes many ticks
		runner := startCode(t, "pico8", fmt.Sprintf("function _draw() for i=1,%d do for j=1,2000 do x=i+j end end load=stat(1) end", turns))
		for range 80 {
			runner.Tick(console.Input{})
		}
		usage := runner.Usage()
		out, err := runner.Eval(fmt.Sprintf("abs(load-%.3f)<0.01, load", usage.Load))
		if err != nil || !usage.HasLoad || out.Values[0] != "true" {
			t.Errorf("%d turns: the usage is %+v, and the cart says %v, %v", turns, usage, out.Values, err)
		}
	}
}

// BenchmarkProfiling reports the time of each cart's ticks when profiled, as a multiple of that when not.
// The two runs take turns, so that they share whatever else the machine is doing.
func BenchmarkProfiling(b *testing.B) {
	paths, script := cartsAndInput(b)
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			var runners [2]*console.Console
			for i := range runners {
				runner, cart := openCart(b, path)
				runner.Profile(i == 1)
				runner.SetHeard(false)
				runner.Start(console.Setup{Cart: cart})
				runners[i] = runner
			}
			const batch = console.TickRate / 4
			var took [2]time.Duration
			for first := 0; b.Loop(); first += batch {
				for i, runner := range runners {
					began := cputime.Used()
					for tick := range batch {
						runner.Tick(script.Input(first + tick))
					}
					runner.Profile(i == 1)
					took[i] += cputime.Used() - began
				}
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "×unprofiled")
		})
	}
}

func TestAProfileLeavesOutTimeAtABreakpointAndAtTheConsole(t *testing.T) {
	runner := startCode(t, "o8", "function _update()\n local a = 1\n b = a\nend\nfunction spin() for i = 1, 2000000 do end end")
	runner.Profile(true)
	runner.Debug(console.Debugging{Breakpoints: []console.Breakpoint{{File: "cart.lua", Line: 3}}})
	if out, _ := runner.Tick(console.Input{}); !out.Suspended {
		t.Fatal("it has not stopped")
	}
	began := cputime.Used()
	runner.Inspect("spin()")
	spun := cputime.Used() - began
	runner.Continue(console.NoStep)
	runner.Inspect("spin()")
	out, _ := runner.Profile(false)
	if p := out.Profile; len(p.Functions) != 1 || p.Time() == 0 || p.Time() > spun/2 {
		t.Errorf("after %v at the console, got %+v", spun, p)
	}
}
