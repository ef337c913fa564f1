package pico8_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
)

func TestFramesAndTime(t *testing.T) {
	for code, want := range map[string]string{
		"function _update() n += 1 end":                                       "30 1",
		"function _update60() n += 1 end":                                     "60 1",
		"function _draw() n += 1 end":                                         "30 1",
		"_set_fps(15) function _update() n += 1 end":                          "15 1",
		"while true do flip() n += 1 end":                                     "29 0.9667",
		"function _update() n += 1 flip() end":                                "15 1",
		"c = cocreate(function() ::a:: flip() n += 1 goto a end) coresume(c)": "29 0.9667",
		"while true do n = 1 end":                                             "1 1",
	} {
		r := run(t, "n = 0 "+code)
		r.hold(0, 60)
		t.Run(code, func(t *testing.T) { r.TB = t; r.want("n, time()", want) })
	}
}

func TestALoopThatNeverFlipsIsShownAndRepeats(t *testing.T) {
	const code = "n = 0 ::a:: n += 0x.0001 pset(rnd(128), rnd(128), rnd(16)) goto a"
	a, b := run(t, code), run(t, code)
	first := slices.Clone(a.out.Frame.Pixels)
	a.hold(0, 3)
	b.hold(0, 3)
	if slices.Equal(first, a.out.Frame.Pixels) || !a.out.Frame.LooksLike(&b.out.Frame) || a.eval("n") != b.eval("n") {
		t.Error("the picture stood still, or two runs differ")
	}
}

func TestAHalfDrawnFrameIsNotShown(t *testing.T) {
	r := run(t, "cls(1) function _draw() cls(2) while (not btn(4)) do end end")
	r.hold(0, 2)
	r.wantPicture("1")
	r.hold(console.A, 4)
	r.wantPicture("2")
}

func TestButtonsRepeat(t *testing.T) {
	for setup, want := range map[string]string{
		"_update = look":                               "1|16|20|24|28",
		"_update60 = look":                             "1|31|39|47|55",
		"_update = look poke(0x5f5c, 255)":             "1",
		"_update = look poke(0x5f5c, 20, 5)":           "1|21|26",
		"::a:: flip() _update_buttons() look() goto a": "1|16|20|24|28",
	} {
		r := run(t, "n = 0 function look() n += 1 if (btnp(❎)) printh(n)\nend "+setup)
		r.hold(console.B, 60)
		r.wantLog(want)
	}
}

func TestATapBetweenFramesCounts(t *testing.T) {
	r := run(t, "function _update() printh(btnp()) end")
	r.hold(0, 1)
	r.hold(console.Right, 1)
	r.hold(0, 4)
	r.wantLog("0|2|0")
}

func TestMouseAndKeyboard(t *testing.T) {
	r := run(t, "poke(0x5f2d, 1) function _update() stat(30) stat(32) end")
	r.tick(console.Input{Keys: []string{"ArrowUp", "h"}, Mouse: console.Mouse{Present: true, X: 3, Y: 4, Right: true}}, 2)
	r.want("stat(32), stat(33), stat(34), stat(28, 82), stat(28, 11), stat(28, 4), stat(31), stat(30)", "3 4 2 true true false h false")
	if r.out.Devices != console.MouseDevice|console.KeyboardDevice {
		t.Errorf("the cart is said to read %b", r.out.Devices)
	}
}

func TestMenuItems(t *testing.T) {
	r := run(t, `menuitem(2, "♥ easy", function(b) printh(b) menuitem(nil, "hard") return b == 112 end)
		menuitem(0x301, "go", function() printh("go") flip() printh("on") end)
		function _update() printh("update") end`)
	if want := []console.MenuItem{{Number: 1, Label: "go"}, {Number: 2, Label: "♥ easy"}}; !slices.Equal(r.out.Menu, want) {
		t.Errorf("the menu is %v", r.out.Menu)
	}
	for _, c := range []struct {
		press console.MenuPress
		stays bool
	}{
		{console.MenuPress{Item: 2, Button: console.Left}, true}, {console.MenuPress{Item: 2, Button: console.A}, true},
		{console.MenuPress{Item: 1, Button: console.Right}, true}, {console.MenuPress{Item: 1, Button: console.A}, false},
		{console.MenuPress{Item: 99, Button: console.A}, false},
	} {
		r.tick(console.Input{Menu: c.press}, 1)
		if r.out.Pause != c.stays {
			t.Errorf("after %v the menu stays: %v", c.press, r.out.Pause)
		}
	}
	r.hold(0, 3)
	r.wantLog("1|112|go|on|update")
	if r.out.Menu[1].Label != "hard" {
		t.Errorf("the menu is %v", r.out.Menu)
	}
}

func TestProgressIsKept(t *testing.T) {
	cart := &carts.Cart{Code: `printh(cartdata("mine")) printh(dget(1)) dset(1, dget(1) + 1.5) poke(0x5e00, 1)`}
	r := runCart(t, cart, runCart(t, cart, nil).saves)
	r.wantLog("true|1.5")
	r.want("@0x5e00", "1")
}

func TestEditsAndNewCodeReachARunningCart(t *testing.T) {
	r := run(t, "sset(2, 0, 9) n = 0 function _update() n += 1 nope() end")
	_, err := r.console.Tick(console.Input{})
	if fault, ok := errors.AsType[*console.Fault](err); !ok || fault.Line != 1 || !strings.Contains(fault.Message, "nope") {
		t.Fatalf("the tick gives %v", err)
	}
	r.check(r.console.Reload(console.Revision{Code: "sset(2, 0, 9) n = 0 function _update() n += 10 end"}))
	r.check(r.console.Edit(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet, Point: image.Pt(0, 0)}: 4}}))
	r.hold(0, 4)
	r.want("n, sget(0, 0), sget(2, 0)", "21 4 9")
}

func TestRunKeepsReloadedCode(t *testing.T) {
	r := run(t, "function _update() n = 1 end")
	r.check(r.console.Reload(console.Revision{Code: "function _update() n = 2 if (btn(4)) run()\nend"}))
	r.hold(console.A, 2)
	r.hold(0, 6)
	r.want("n", "2")
}

func TestNewCodeRevivesACartWithNoCallbacks(t *testing.T) {
	for before, after := range map[string]string{
		"n = 1":                      "n = 1 function _draw() n = 2 end",
		"::a:: flip() nope() goto a": "::a:: flip() n = 2 goto a",
	} {
		r := run(t, before)
		for range 4 {
			r.console.Tick(console.Input{}) // which may fail
		}
		r.check(r.console.Reload(console.Revision{Code: after}))
		r.hold(0, 6)
		r.want("n", "2")
	}
}

func TestStopEndsTheCart(t *testing.T) {
	r := run(t, `function _update() stop("bye") printh("after") end`)
	r.hold(0, 4)
	if !r.out.Ended || len(r.log) > 0 || r.out.Frame.Text[0].String != "BYE" {
		t.Errorf("ended is %v, and the log %q", r.out.Ended, r.log)
	}
}

func BenchmarkDrawing(b *testing.B) {
	r := run(b, `memset(0, 0x12, 0x2000) memset(0x2000, 1, 0x1000)
		function _update60() cls() map() for i = 0, 63 do spr(i, i, i) circfill(i, 64, 8, i) end print("score 100", 0, 0) end`)
	b.ReportAllocs()
	for b.Loop() {
		r.hold(0, 1)
	}
}
