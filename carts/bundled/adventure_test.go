package bundled_test

import (
	"slices"
	"testing"

	"tty8/carts/annotation"
	"tty8/console"
)

func TestAdventureStartsOnItsSpawnTile(t *testing.T) {
	t.Parallel()
	cart := open(t, "adventure")
	things := cart.Maps[1]
	things.Cells[slices.Index(things.Cells, 1)] = 0
	things.Set(35, 24, 1)
	start(t, cart, nil).want("hero.col, hero.row, view.x, view.y, #slimes", "35 24 256 128 3")
}

func TestAdventureNeedsTheKey(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "adventure"), nil)
	g.eval(`seen = {}
		function explore(col, row)
			if seen[col .. " " .. row] or is_blocked(col, row) then return end
			seen[col .. " " .. row], northmost = true, min(northmost or row, row)
			for way in all(WAYS) do explore(col + way.dx, row + way.dy) end
		end
		explore(hero.col, hero.row)
		start = { col = 23, row = 21 } wake_up()`)
	g.want("northmost > 16", "true")
	g.hold(console.Up, 60)
	g.want("hero.row, speech", "20 it is locked.")
}

func TestAdventuresHeroWalksBehindTheTopLayer(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "adventure"), nil)
	hoodAt := func(cell string) string {
		g.eval("start.col, start.row = " + cell + " wake_up()")
		g.hold(0, 1)
		return g.eval("pget(hero.x + 4 - view.x, hero.y - 2 - view.y) == sget(4, 22)")
	}
	if inTheOpen, underTheTree := hoodAt("12, 25"), hoodAt("10, 22"); inTheOpen != "true" || underTheTree != "false" {
		t.Errorf("the hero shows in the open: %s, and under the tree: %s", inTheOpen, underTheTree)
	}
}

func TestAdventuresSlimesSendTheHeroHome(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "adventure"), nil)
	g.eval("gems, hero.col, hero.row, hero.x, hero.y = 5, 41, 24, 41 * 8, 24 * 8 enter_room()")
	g.holdUntil(0, "room.col == 0")
	g.want("hero.col, hero.hearts, gems", "4 3 5")
}

// The labels are for the Map pane and the flags for the game, and a beginner trusts them to agree.
func TestAdventuresLabelsMatchItsFlags(t *testing.T) {
	t.Parallel()
	cart, flags := open(t, "adventure"), make([]byte, 256)
	for _, label := range annotation.Labels(cart.Code) {
		flags[label.Tile] = map[annotation.Role]byte{annotation.Solid: 1, annotation.Door: 2}[label.Role]
	}
	for tile, want := range flags {
		if got := cart.SpriteFlags(tile); got != want {
			t.Errorf("tile %d has the flags %b, and is labelled %b", tile, got, want)
		}
	}
}
