//go:build e2e

package keys_test

import (
	"testing"
	"time"

	"tty8/carts/bundled"
)

// A habit is what a gamer does about the arrow that a jump has silenced.
type habit string

const (
	keepsHolding habit = "keeps holding" // until the hero is seen to stop
	pressesAgain habit = "presses again" // while in the air
)

// runRight plays a level from left to right, and reports whether it was won within a minute.
// The cart must have the functions won(), standing() and takeoff(), which is how many ticks of
// running remain before a jump is due.
func (g *gamer) runRight(habit habit) bool {
	pressAgain := func() {
		g.lift(right)
		g.wait(50 * ms)
		g.press(right)
	}
	misjudge := func() time.Duration { return g.upTo(2*aim) - aim }

	g.press(right)
	early, moving := misjudge(), g.now
	for deadline := g.now.Add(time.Minute); g.now.Before(deadline); g.wait(tick) {
		if !g.sees("standing()") {
			moving = g.now
		}
		switch {
		case g.sees("won()"):
			return true
		case g.now.Sub(moving) > reaction:
			pressAgain()
			g.wait(reaction)
			moving = g.now
		case time.Duration(g.number("takeoff()"))*tick <= early:
			g.hold(jump, 200*ms+g.upTo(100*ms))
			if habit == pressesAgain {
				pressAgain()
			}
			early = misjudge()
		}
	}
	return false
}

// broHelpers defines the functions that runRight needs, for the cart bro.
const broHelpers = `
function won() return state == "clear" end
function standing() return state == "play" and abs(hero.vx) < 0.5 end

function takeoff()
  if state ~= "play" or not hero.grounded then return 99 end
  local x, y, room = hero.x, hero.y, 99
  for ahead = 0, 32, 2 do
    if solid(x + ahead, y - 4) then room = min(room, ahead - 18) end
    local floor = false
    for below = y, 112, 8 do floor = floor or floor_at(x + ahead, below, y) end
    if not floor then room = min(room, ahead - 4) end
  end
  for _, foe in ipairs(foes) do
    if foe.x > x and abs(foe.y - y) < 12 then room = min(room, foe.x - x - 24) end
  end
  return flr(room / RUN_SPEED)
end`

func startBro(t *testing.T, d setup, seed uint64) *gamer {
	cart, err := bundled.Open("bro")
	if err != nil {
		t.Fatal(err)
	}
	g := newGamer(t, cart, d, seed)
	g.must(g.runner.Eval(broHelpers))
	g.tap(jump)
	g.wait(reaction)
	return g
}

func TestBrosFirstLevelIsFinished(t *testing.T) {
	forEachSetup(t, func(t *testing.T, d setup) {
		if d.jitter == 0 {
			return // the harder half is enough
		}
		for _, habit := range []habit{keepsHolding, pressesAgain} {
			if g := startBro(t, d, uint64(d.Delay)); !g.runRight(habit) {
				t.Errorf("a gamer who %s got to x = %.0f with %.0f lives", habit, g.number("hero.x"), g.number("lives"))
			}
		}
	})
}
