package bundled_test

import (
	"testing"

	"tty8/console"
)

// tap presses a pad's buttons for a tick, and lets go for another.
func (g *game) tap(pad int, buttons console.Buttons) {
	var input console.Input
	input.Pads[pad] = buttons
	g.keep(g.runner.Tick(input))
	g.hold(0, 1)
}

// unseen plays without drawing, which is several times quicker.
func (g *game) unseen(play func()) {
	g.eval("unseen_draw, _draw = _draw, nil")
	play()
	g.eval("_draw = unseen_draw")
}

// skipTo plays unseen until a lasting condition is true. It seldom asks, as that costs more than a tick.
func (g *game) skipTo(condition string) {
	g.Helper()
	const stride = console.TickRate / 4
	g.unseen(func() {
		for ticks := 0; g.eval(condition) != "true"; ticks += stride {
			if ticks >= 60*console.TickRate {
				g.Fatalf("a minute passed without %s", condition)
			}
			g.hold(0, stride)
		}
	})
}

// duel starts a match of Floe between the first two pads.
func duel(t *testing.T) *game {
	g := start(t, open(t, "floe"), nil)
	g.tap(0, console.A)
	g.tap(1, console.B)
	for range 3 { // one more than there are bots to send away
		g.tap(0, console.Left)
	}
	g.wantText("< 2 PENGUINS >")
	g.tap(1, console.A)
	g.holdUntil(0, "scene == bout")
	return g
}

func TestFloeCostsAHatAndThenTheRound(t *testing.T) {
	t.Parallel()
	g := duel(t)
	dunkBlue := func() {
		g.eval("local red, blue = penguins[1], penguins[2] red.x, red.y, red.rested, blue.x, blue.y = 2, 3, 0, 5, 3")
		g.tap(0, console.Right)
		g.tap(0, console.A) // in the middle of the hop
		g.holdUntil(0, `penguins[2].move == "sink"`)
	}
	dunkBlue()
	g.holdUntil(0, `penguins[2].move == "stand"`)
	g.want("penguins[2].hat, #standing", "false 2")
	dunkBlue()
	g.holdUntil(0, "scene == result")
	g.wantText("RED STAYS DRY!")
	g.want("penguins[1].wins, penguins[2].wins", "1 0")
}

func TestFloeMovesATileForATapHoweverLong(t *testing.T) {
	t.Parallel()
	g := duel(t)
	g.hold(console.Right, 40)
	g.want("penguins[1].x, penguins[1].y", "2 1")
	for range 3 {
		g.tap(0, console.Up)
		g.hold(0, 10)
	}
	g.want("penguins[1].y, penguins[1].move", "0 stand") // at the water's edge
}

func TestFloeStompOpensAHoleThatFreezesOver(t *testing.T) {
	t.Parallel()
	g := duel(t)
	g.tap(0, console.B)
	g.holdUntil(0, "not ice_at(1, 2) and not ice_at(1, 3)")
	g.holdUntil(0, "ice_at(1, 2) ~= nil")
}

func TestFloeLetsPeopleDropInAndOut(t *testing.T) {
	t.Parallel()
	g := duel(t)
	g.tap(2, console.Up)
	g.wantText("P3")
	g.skipTo("round == 2")
	g.want("#standing", "3")
	g.skipTo("not penguins[1].human or not penguins[2].human")
	g.wantText("BOT")
}
