package console_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/o8"
)

func setup(code string) console.Setup {
	return console.Setup{Cart: &carts.Cart{Name: "cart.lua", Code: code}}
}

func newConsole(t *testing.T) *console.Console {
	c := console.New(o8.Machine())
	t.Cleanup(func() { c.Close() })
	return c
}

func TestARunRepeats(t *testing.T) {
	const code = `
		things = {}
		for i = 1, 50 do things[{}], things[tostring({})] = i, i end
		poke(0x8000, 0xe0) poke(0x8001, 0x38)
		function _update()
			sfx(0)
			for _, i in pairs(things) do pset(rnd(128), math.random(128), i) end
		end`
	play := func(seed int64) (pixels []byte, samples []console.Sample) {
		c, s := newConsole(t), setup(code)
		s.Seed = seed
		out, err := c.Start(s)
		for range 10 {
			if err != nil {
				t.Fatal(err)
			}
			out, err = c.Tick(console.Input{})
			samples = append(samples, out.Samples...)
		}
		return out.Frame.Pixels, samples
	}
	pixels, samples := play(1)
	if again, samplesAgain := play(1); !slices.Equal(pixels, again) || !slices.Equal(samples, samplesAgain) {
		t.Error("the same seed gave another run")
	}
	if other, _ := play(2); slices.Equal(pixels, other) {
		t.Error("another seed gave the same picture")
	}
	if len(samples) != 10*console.SamplesPerTick || !slices.ContainsFunc(samples, func(s console.Sample) bool { return s[0] != 0 }) {
		t.Errorf("ten ticks gave %d samples, or only silence", len(samples))
	}
}

func TestAFaultKeepsWhatCameBeforeIt(t *testing.T) {
	c := newConsole(t)
	c.Start(setup("n = 5\nfunction _update() printh('before') cls(3) n.x = 1 end"))
	out, err := c.Tick(console.Input{})
	want := &console.Fault{
		File: "cart.lua", Line: 2, Message: "attempt to index a number value (global 'n')",
		Trace: []string{"cart.lua:2: in function '_update'"},
	}
	if fault, _ := errors.AsType[*console.Fault](err); !reflect.DeepEqual(fault, want) {
		t.Fatalf("the error is %#v", err)
	}
	if !slices.Equal(out.Log, []string{"before"}) || out.Frame.Pixels[0] != 3 {
		t.Errorf("the log is %q and the first pixel %d", out.Log, out.Frame.Pixels[0])
	}
	if out, again := c.Tick(console.Input{}); again != err || len(out.Log) > 0 {
		t.Errorf("the next tick gives %v and logs %q", again, out.Log)
	}
	if out, err := c.Eval("n"); err != nil || !slices.Equal(out.Values, []string{"5"}) {
		t.Errorf("n is %q, %v", out.Values, err)
	}
}

func TestACartThatCannotStartLeavesTheOldOneRunning(t *testing.T) {
	c := newConsole(t)
	c.Start(setup("function _update() printh('old') end"))
	if _, err := c.Start(setup("x = = 1")); err == nil {
		t.Fatal("a syntax error was accepted")
	}
	if _, err := c.Eval("nope()"); err == nil {
		t.Fatal("a failed Eval gave no error")
	}
	if out, err := c.Tick(console.Input{}); err != nil || !slices.Equal(out.Log, []string{"old"}) {
		t.Errorf("the tick logs %q, %v", out.Log, err)
	}
}

func TestAnEndlessLogIsStopped(t *testing.T) {
	_, err := newConsole(t).Start(setup("while true do pcall(printh, ('x'):rep(1000)) end"))
	if err == nil || !strings.HasPrefix(err.Error(), "cart.lua:1: log limit") {
		t.Errorf("the error is %v", err)
	}
}

func TestCheck(t *testing.T) {
	for code, want := range map[string][]string{
		"function f() g() cls() end function g() end local h h()":  nil,
		"function math.clamp() end math.clamp() t = {} t.f()":      nil,
		"_G['m' .. 'ine'] = cls mine()":                            nil,
		"function f(_ENV) mine() end":                              nil,
		"x = = 1":                                                  {"cart.lua:1: unexpected symbol near '='"},
		"error('never run')\nflip() flip()\nos.time()\nmath.pow()": {"cart.lua:2: O8 has no function 'flip'", "cart.lua:3: O8 has no function 'os.time'", "cart.lua:4: O8 has no function 'math.pow'"},
	} {
		got := console.Check(o8.Machine(), setup(code).Cart)
		if !slices.EqualFunc(got, want, func(err error, prefix string) bool { return strings.HasPrefix(err.Error(), prefix) }) {
			t.Errorf("%q gives %q, want %q", code, got, want)
		}
	}
}
