//go:build unix && e2e

package webtest

import (
	"fmt"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/keys"
	"tty8/tui/term"
)

// padLogger logs the first two pads on every tick, a byte each.
const padLogger = `-- script: lua
function TIC() trace(peek(0xff80) .. " " .. peek(0xff81)) end`

// logOf returns padLogger's line for some pads. TIC-80 has up and down before left and right.
func logOf(first, second console.Buttons) string {
	swap := func(b console.Buttons) console.Buttons { return b&0xf0 | b&3<<2 | b>>2&3 }
	return fmt.Sprintf("%d %d", swap(first), swap(second))
}

func (r *rig) testPads(t *testing.T) {
	p := r.play(t, "pads.lua", padLogger)
	expect := func(first, second console.Buttons) {
		t.Helper()
		p.expect("(show(1), logged.at(-1))", logOf(first, second))
	}

	named := map[string]term.Key{
		"ArrowLeft": {Code: tcell.KeyLeft}, "ArrowRight": {Code: tcell.KeyRight}, "ArrowUp": {Code: tcell.KeyUp}, "ArrowDown": {Code: tcell.KeyDown},
	}
	for _, char := range "abcdefghijklmnopqrstuvwxyz Z1" {
		named[string(char)] = term.Key{Code: tcell.KeyRune, Rune: char}
	}
	for name, key := range named {
		terminal, now := keys.NewKeyboard(keys.DefaultBindings()), time.Now()
		terminal.Key(term.KeyEvent{Key: key, Time: now})
		want := terminal.Input(now).Pads
		p.Tap(name) // between two ticks
		expect(want[0], want[1])
	}
	expect(0, 0)

	p.Key("x", true)
	p.Eval(`dispatchEvent(new Event("blur"))`)
	expect(0, 0)

	p.Eval(`navigator.getGamepads = () => [null, {buttons: [{pressed: true}], axes: [0.1, -1]}, {buttons: {15: {pressed: true}}, axes: []}]`)
	expect(console.A|console.Up, console.Right)
	p.Eval(`navigator.getGamepads = () => []`)
	expect(0, 0)

	touch := func(kind string, fingers ...Params) {
		for id, finger := range fingers {
			finger["id"] = id
		}
		p.Do("Input.dispatchTouchEvent", Params{"type": kind, "touchPoints": append([]Params{}, fingers...)})
	}
	p.Do("Emulation.setTouchEmulationEnabled", Params{"enabled": true})
	touch("touchStart", p.point("canvas", 0.5, 0.5))
	touch("touchEnd")
	p.Await(`dpad.clientWidth`)
	touch("touchStart", p.point("#dpad", 0.9, 0.1), p.point("[data-button=b]", 0.5, 0.5))
	p.Await(`document.querySelectorAll(".down").length == 3`)
	expect(console.Right|console.Up|console.B, 0)
	touch("touchEnd")
	p.Await(`!document.querySelector(".down")`)
	expect(0, 0)
}

func (r *rig) testDevices(t *testing.T) {
	p := r.play(t, "devices.lua", `-- script: lua
		function TIC()
			local x, y, left, _, right = mouse()
			trace(string.format("%s %s %s %s %s %s", x, y, left, right, key(50), key(63)))
		end`)
	p.tick(1)
	click := p.point("canvas", 60.5/240, 68.5/136)
	click["type"], click["button"], click["buttons"] = "mousePressed", "right", 2
	p.Do("Input.dispatchMouseEvent", click)
	p.Key("Enter", true)
	p.Key("Control", true)
	p.expect("(show(1), logged.at(-1))", "60 68 false true true true")
	p.Tap("Escape")
	p.expect("menu.hidden", "false")
}
