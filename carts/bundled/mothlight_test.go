package bundled_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"tty8/console"
)

// moves taps out a line of l, r, u and d for the arrows, * to glow and x to undo, and waits
// until they have all been made.
func (g *game) moves(line string) {
	g.Helper()
	buttons := []console.Buttons{console.Left, console.Right, console.Up, console.Down, console.A, console.B}
	for _, move := range line {
		g.tap(0, buttons[strings.IndexRune("lrud*x", move)])
	}
	g.holdUntil(0, "scene ~= play or #taps == 0 and #flying == 0 and #garden.moths > 0")
}

// solutions returns the moves for each garden.
func solutions(t *testing.T) []string {
	data, err := os.ReadFile("testdata/mothlight.moves")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(data))
}

func inGarden(t *testing.T, n int) *game {
	g := start(t, open(t, "mothlight"), nil)
	g.eval(fmt.Sprintf("enter(%d)", n))
	return g
}

func TestMothlightPlaysToTheEndingOnPar(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "mothlight"), nil)
	g.wantText("PRESS Z TO PLAY")
	heard := false
	for i, solution := range solutions(t) {
		g.tap(0, console.A)
		heard = g.hears(0, 1) || heard
		g.unseen(func() { g.moves(solution) })
		g.want("level, scene == won, garden.glows == notes(level)[2]", fmt.Sprint(i+1, " true true"))
		g.wantText("Z GO ON  X TRY AGAIN")
	}
	g.tap(0, console.A)
	g.wantText("12 OF 12 STARS")
	if !heard {
		t.Error("the game is silent")
	}
}

func TestMothlightUndoesAndStartsOver(t *testing.T) {
	t.Parallel()
	const state = "garden.glows, garden.hero.x, garden.hero.y, garden.moths[1].x, garden.moths[1].y"
	g := inGarden(t, 3)
	fresh := g.eval(state)
	g.moves("rrrru*uuuu")
	before := g.eval(state)
	g.moves("*x")
	g.want(state, before)
	g.wantText("X UNDO MORE  Z START OVER")
	g.moves("*")
	g.want(state, fresh)
	g.moves("x")
	g.wantText("< 3 THE LONG HEDGE >")
}

func TestMothlightUndoesAPushAndAWeb(t *testing.T) {
	t.Parallel()
	g := inGarden(t, 8)
	g.moves("r")
	g.want("tile_at(3, 2) == PUMPKIN", "true")
	g.moves("x")
	g.want("tile_at(2, 2) == PUMPKIN, tile_at(3, 2) == GRASS", "true true")

	g = inGarden(t, 7)
	g.eval("garden.hero = {x = 0, y = 2}")
	g.moves("*d")
	g.wantText("STUCK IN A WEB! X UNDOES")
	g.want("garden.hero.y", "2")
	g.moves("xd")
	g.want("garden.lost, garden.hero.y", "nil 3")
}

func TestMothlightKeepsProgressAndTheFewestGlows(t *testing.T) {
	t.Parallel()
	first := inGarden(t, 2)
	first.moves(solutions(t)[1])
	first.moves("x" + "rruu*l*rr*d*") // again, with two glows to spare
	first.want("scene == won, garden.glows", "true 4")

	second := start(t, open(t, "mothlight"), first.saves)
	second.wantText("< 1 FIRST LIGHT >")
	second.moves("rrrrr")
	second.wantText("< 3 THE LONG HEDGE >") // only one may be left undone
	second.want("best(2)", "2")
}

func TestMothlightPlaysAGardenPaintedInTheMap(t *testing.T) {
	t.Parallel()
	const flower, moth, mushroom, left = 2, 6, 7, 12 * 9
	cart := open(t, "mothlight")
	for x, tile := range []uint8{moth, mushroom, flower} {
		cart.Maps[0].Set(left+x, 3, tile)
	}
	g := start(t, cart, nil)
	g.eval("enter(gardens)")
	g.wantText("13 GARDEN 13")
	g.moves("*")
	g.want("scene == won", "true")
}
