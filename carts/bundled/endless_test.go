package bundled_test

import (
	"slices"
	"testing"

	"tty8/console"
)

// Whether a runner should jump: before a pit, a wall or spikes.
const endlessDanger = `not touching(solid, hero.x + 7, hero.y + 2) or touching(solid, hero.x + 8, hero.y) != nil
	or touching(hazard, hero.x + 9, hero.y) != nil`

func TestEndlessRunsOnAndWrapsUnseen(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "endless"), nil)
	g.eval("lives = 99")
	for tick := 0; g.eval("behind >= 10 * slide") != "true"; tick++ {
		if tick == 60*console.TickRate {
			t.Fatalf("the run is stuck at %s m", g.eval("metres"))
		}
		buttons := console.Right
		if tick%2 == 0 && g.eval(endlessDanger) == "true" {
			buttons |= console.A
		}
		g.hold(buttons, 1)
	}
	g.want("coins > 0, lives > 90, hero.x < columns * 8", "true true true")

	g.eval("hero.x = (columns - slide) * 8 _draw()")
	before := slices.Clone(g.out.Frame.Pixels)
	g.eval("wrap_map() _draw()")
	if !slices.Equal(before, g.out.Frame.Pixels) {
		t.Error("the picture changed when the map wrapped")
	}
	g.want("hero.x", "128")
}

func TestEndlessEndsWithItsLivesAndKeepsTheBest(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "endless"), nil)
	g.eval("metres = 42")
	for range 3 {
		g.eval("hero.y = 200")
		g.hold(0, 30)
	}
	g.wantText("YOU RAN 42M")
	g.hold(console.A, 1)
	g.want("lives, metres", "3 0")
	start(t, open(t, "endless"), g.saves).want("dget(0)", "42")
}
