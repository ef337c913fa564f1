package bundled_test

import (
	"testing"

	"tty8/console"
)

// gulpBot stays on its pad, and licks whenever enough fireflies and no wasp are above it.
const gulpBot = `function btnp(button)
  local flies, wasp = in_line()
  return button == A and state == "play" and frog.busy == 0 and not wasp and #flies >= (belly < 0.5 and 1 or 2)
end`

func startGulp(t *testing.T) *game {
	g := start(t, open(t, "gulp"), nil)
	g.wantText("PRESS Z")
	g.tap(0, console.A)
	return g
}

func TestGulpIsLostByIdleness(t *testing.T) {
	g := startGulp(t)
	g.skipTo(`state == "over"`)
	g.want("score, ticks < 20 * 60", "0 true")
	g.hold(0, 30)
	g.wantText("Z FOR ONE MORE GO")
	g.tap(0, console.A)
	g.want("state, belly > 0.99", "play true")
}

func TestASimpleBotScoresInGulpAndItsBestIsKept(t *testing.T) {
	g := startGulp(t)
	g.eval(gulpBot)
	g.skipTo("hour() == 2")
	g.want("state, score > 50", "play true")
	g.eval("belly = 0 btnp = function() end")
	g.hold(0, 30)
	g.wantText("A NEW BEST!")
	start(t, open(t, "gulp"), g.saves).wantText("BEST " + g.eval("score"))
}

func TestALickInGulp(t *testing.T) {
	for _, c := range []struct{ name, wasps, want string }{
		{"three fireflies", "false, false, false", "27 4 true"},
		{"one firefly", "false", "3 2 true"},
		{"nothing", "", "0 1 false"},
		{"a wasp behind a firefly", "false, true", "0 1 false"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := startGulp(t)
			g.eval("bugs, combo, belly = {}, 3, 0.5 for i, wasp in ipairs({" + c.wasps + "}) do add(bugs, {lane = LANES[i], x = 88, wasp = wasp, phase = 0}) end")
			g.tap(0, console.Right)
			g.tap(0, console.Up)
			g.want("score, combo, belly > 0.5", c.want)
		})
	}
}
