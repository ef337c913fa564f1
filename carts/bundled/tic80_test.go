package bundled_test

import (
	"slices"
	"testing"

	"tty8/console"
)

func TestTICBlankMovesItsDot(t *testing.T) {
	g := start(t, open(t, "tic80-blank"), nil)
	g.hold(console.Right|console.Up, 10)
	g.want("x, y, pix(x, y)", "130 58 4")
}

func TestTICPlatformerPlaysToTheDoor(t *testing.T) {
	g, input := start(t, open(t, "tic-platformer"), nil), recording(t, "tic-platformer")
	heard := false
	for tick := range 400 {
		g.keep(g.runner.Tick(input(tick)))
		heard = heard || slices.ContainsFunc(g.out.Samples, func(s console.Sample) bool { return s[0] != 0 })
	}
	if !heard {
		t.Error("heard nothing")
	}
	g.want("won, gems, dress(GEM, 7, 10)", "true 5 0")
	g.wantText("You made it!")
	g.hold(console.A, 1)
	g.want("won, gems, dress(GEM, 7, 10), player.x", "false 0 4 24")
}

func TestTICPlatformerRespawns(t *testing.T) {
	for name, place := range map[string]string{"spikes": "22 * 8, 104", "pit": "34 * 8, 104"} {
		t.Run(name, func(t *testing.T) {
			g := start(t, open(t, "tic-platformer"), nil)
			g.eval("player.x, player.y = " + place)
			g.holdUntil(console.Right, "player.x == START_X")
		})
	}
}

func TestTICPlatformerStopsAtTheTilesInItsTable(t *testing.T) {
	g := start(t, open(t, "tic-platformer"), nil)
	g.hold(console.Right, 120)
	g.want("player.x // 8, player.y // 8", "11.0 13.0")
	g.eval("solids[1] = nil")
	g.hold(0, 30)
	g.want("player.y // 8", "14.0")
}
