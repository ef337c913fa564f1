package console_test

import (
	"errors"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/o8"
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

func TestEditsReachTheRunningCartAndKeepItsOwnChanges(t *testing.T) {
	c, s := newConsole(t), setup("mset(0, 0, 0) mset(2, 0, 9)")
	s.Cart.Maps = []carts.Grid{{Width: 2, Height: 1, Cells: []byte{5, 6}}}
	c.Start(s)
	edited := s.Cart.Clone()
	edited.Apply(carts.Patch{
		Cells:  map[carts.Spot]byte{{Surface: carts.MapLayer(0), Point: image.Pt(1, 0)}: 7, {Surface: carts.Sheet, Point: image.Pt(3, 4)}: 8},
		Flags:  map[int]byte{2: 3},
		Sounds: map[int]carts.Sound{1: {Notes: []carts.Note{{Pitch: 33, Volume: 1}}}},
	})
	if _, err := c.Edit(carts.Diff(s.Cart, edited)); err != nil {
		t.Fatal(err)
	}
	out, _ := c.Eval("mget(0, 0), mget(1, 0), mget(2, 0), sget(3, 4), fget(2), peek(0x8040)")
	if got := strings.Join(out.Values, " "); got != "0 7 9 8 3 33" || s.Cart.Maps[0].At(1, 0) != 6 {
		t.Errorf("the cart sees %s, or the original was changed", got)
	}
}

func TestAReloadLetsAStoppedCartGoOn(t *testing.T) {
	c := newConsole(t)
	c.Start(setup("local n = 0 function _update() n += 1 nope() end"))
	c.Tick(console.Input{})
	if _, err := c.Reload(console.Revision{Code: "local n = 0 function _update() n += 1 printh(n) end"}); err != nil {
		t.Fatal(err)
	}
	if out, err := c.Tick(console.Input{}); err != nil || !slices.Equal(out.Log, []string{"2"}) {
		t.Errorf("the tick logs %q, %v", out.Log, err)
	}
	c.Start(setup("nope()"))
	if _, err := c.Reload(console.Revision{Code: ""}); err == nil {
		t.Error("a cart that never started was reloaded")
	}
}

func TestTheTrackerFollowsWhatPlays(t *testing.T) {
	tracker := o8.Machine().Tracker
	for code, want := range map[string]string{
		fmt.Sprintf(tracker.PlaySound, 0, 1): "-1 3 -1 -1 -1",
		fmt.Sprintf(tracker.PlayMusic, 1):    "1 -1 -1 2 -1",
		fmt.Sprintf(tracker.PlaySound, 0, 3): "-1 -1 -1 -1 -1",
	} {
		c, s := newConsole(t), setup(code)
		s.Cart.Sounds = []carts.Sound{{Notes: slices.Repeat([]carts.Note{{Pitch: 9, Volume: 5}}, 4)}}
		s.Cart.Music = []carts.Pattern{{}, {Tracks: [carts.Channels]carts.Track{2: carts.TrackOf(0)}}}
		c.Start(s)
		for range 2*tracker.DefaultSpeed + 1 {
			c.Tick(console.Input{})
		}
		if out, err := c.Eval(tracker.Position); err != nil || strings.Join(out.Values, " ") != want {
			t.Errorf("%s is at %q, %v; want %s", code, out.Values, err, want)
		}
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
		"function f() g() cls() end function g() end local h h()":   nil,
		"function math.clamp() end math.clamp() t = {} t.f()":       nil,
		"_G['m' .. 'ine'] = cls mine()":                             nil,
		"function f(_ENV) mine() end":                               nil,
		"x = = 1":                                                   {"cart.lua:1: unexpected symbol near '='"},
		"error('never run')\nflip() flip()\nos.time()\nmath.sign()": {"cart.lua:2: O8 has no function 'flip'", "cart.lua:3: O8 has no function 'os.time'", "cart.lua:4: O8 has no function 'math.sign'"},
	} {
		got, _ := console.Check(o8.Machine(), setup(code).Cart)
		if !slices.EqualFunc(got, want, func(err error, prefix string) bool { return strings.HasPrefix(err.Error(), prefix) }) {
			t.Errorf("%q gives %q, want %q", code, got, want)
		}
	}
}

func TestAnInterruptFailsEveryRequestUntilClose(t *testing.T) {
	c := newConsole(t)
	c.Start(setup(""))
	c.Interrupt()
	_, tickErr := c.Tick(console.Input{})
	_, reloadErr := c.Reload(console.Revision{Code: ""})
	_, startErr := c.Start(setup(""))
	for _, err := range []error{tickErr, reloadErr, startErr} {
		if !errors.Is(err, console.ErrInterrupted) {
			t.Errorf("a request gives %v", err)
		}
	}
	c.Close()
	if _, err := c.Start(setup("")); err != nil {
		t.Errorf("after Close, Start gives %v", err)
	}
}
