package bundled_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/annotation"
	"tty8/carts/format"
	"tty8/console"
)

func TestAdventurePlaysToItsEndFromAPicture(t *testing.T) {
	t.Parallel()
	original := open(t, "adventure")
	original.Apply(carts.Patch{Colors: map[int]carts.Color{28: carts.Color(0xc0a040).Chosen()}})
	picture, err := format.EncodePicture(original, image.NewGray(image.Rect(0, 0, 320, 320)))
	if err != nil {
		t.Fatal(err)
	}
	cart, err := format.Decode("adventure.png", picture)
	if err != nil || !cart.Equal(original) {
		t.Fatalf("the picture holds another cart (%v)", err)
	}

	g, input := start(t, cart, nil), recording(t, "adventure")
	var story []string
	heard := false
	for tick := 0; tick < 3600 && !slices.Contains(story, "won"); tick++ {
		g.keep(g.runner.Tick(input(tick)))
		heard = heard || slices.ContainsFunc(g.out.Samples, func(s console.Sample) bool { return s[0] != 0 })
		event := g.eval(`won and "won" or room.row == 0 and "shrine" or keys > 0 and "key" or speech and speech:match("^hoo") or ""`)
		if event != "" && !slices.Contains(story, event) {
			story = append(story, event)
		}
	}
	if got := strings.Join(story, " "); got != "hoo key shrine won" || !heard {
		t.Fatalf("the story was %q; heard a sound: %t", got, heard)
	}
	g.wantText("YOU FOUND 14 OF 14 GEMS.")
	g.hold(0, 90)
	g.hold(console.A, 1)
	g.want("won, gems, all_gems, hero.col, hero.row, is_blocked(23, 19)", "false 0 14 4 25 true")
}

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
