package bundled_test

import (
	"bytes"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"testing"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/carts/format"
	"tty8/console"
)

// The platformer's tiles.
const wall, goal, hazard, spawn = 1, 2, 3, 4

func TestStartersAreNotGames(t *testing.T) {
	t.Parallel()
	for _, info := range bundled.Starters() {
		cart, err := bundled.Starter(info.Name)
		if err != nil {
			t.Fatal(err)
		}
		if cart.Header("title") == "" || slices.Contains(bundled.Games(), info.Name) {
			t.Errorf("%s has the title %q, and the games are %q", info.Name, cart.Header("title"), bundled.Games())
		}
	}
	if _, err := bundled.Starter("bro"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf(`Starter("bro") gave %v, want fs.ErrNotExist`, err)
	}
}

// Or the first save would show changes that nobody made.
func TestStartersAreLaidOutAsTheyAreSaved(t *testing.T) {
	t.Parallel()
	for _, info := range bundled.Starters() {
		cart := open(t, info.Name)
		source := cart.Source
		cart.Source = nil
		if saved, err := format.Encode(cart); err != nil || !bytes.Equal(saved, source) {
			t.Errorf("%s is saved differently (%v):\n%s", info.Name, err, saved)
		}
	}
}

func TestBlankMovesItsDot(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "blank"), nil)
	g.hold(console.Right|console.Up, 10)
	g.want("x, y, pget(x, y) ~= pget(0, 0)", "74 54 true")
}

func TestPlatformerPlaysToTheGoal(t *testing.T) {
	t.Parallel()
	g, input := start(t, open(t, "platformer"), nil), recording(t, "platformer")
	var states, animations []string
	heard := false
	for tick := range 600 {
		g.keep(g.runner.Tick(input(tick)))
		heard = heard || slices.ContainsFunc(g.out.Samples, func(s console.Sample) bool { return s[0] != 0 })
		states, animations = append(states, g.eval("state")), append(animations, g.eval("animation()"))
	}
	states = slices.Compact(states)
	if !slices.Equal(states, []string{"play", "won"}) || !heard {
		t.Fatalf("went through %v; heard a sound: %t", states, heard)
	}
	animations = slices.Compact(animations)
	if !slices.Equal(animations[:4], []string{"idle", "run", "jump", "run"}) {
		t.Errorf("the animations were %v", animations)
	}
	g.wantText("you made it!")
	g.hold(console.A, 1)
	g.want("state, player.x", "play 16")
}

func TestPlatformerStartsOverAfterAHazardOrAFall(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ from, cause string }{
		"spikes": {"player.x = 20 * 8", "touches(HAZARD, player.x, player.y, 0)"},
		"pit":    {"player.x = 28 * 8", "player.y > height"},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, open(t, "platformer"), nil)
			g.eval(test.from)
			g.holdUntil(console.Right, `state == "hurt"`)
			g.want(test.cause, "true")
			g.holdUntil(0, `state == "play"`)
			g.want("player.x, player.y", "16 104")
		})
	}
}

// withoutStart returns the platformer with its start tile rubbed out, and its map.
func withoutStart(t *testing.T) (*carts.Cart, carts.Grid) {
	cart := open(t, "platformer")
	level := cart.Maps[0]
	level.Cells[slices.Index(level.Cells, spawn)] = 0
	return cart, level
}

func TestPlatformerStartsOnTileFour(t *testing.T) {
	t.Parallel()
	cart, level := withoutStart(t)
	level.Set(42, 11, spawn)
	g := start(t, cart, nil)
	g.hold(0, 30)
	g.want("player.x // 8, player.y // 8, animation()", "42 11 idle")
}

func TestPlatformerWithoutAStartFindsAFloor(t *testing.T) {
	t.Parallel()
	cart, level := withoutStart(t)
	for y := range 16 {
		level.Set(0, y, wall)
	}
	level.Set(1, 13, hazard)
	g := start(t, cart, nil)
	g.hold(0, 30)
	g.want("player.x // 8, player.y // 8, state", "2 13 play")
}

func TestPlatformerScrollsOverTheWholeMap(t *testing.T) {
	t.Parallel()
	cart, level := withoutStart(t)
	for x := 100; x < level.Width; x++ {
		level.Set(x, level.Height-1, wall)
	}
	level.Set(101, 20, spawn)
	level.Set(level.Width-1, level.Height-2, goal)
	g := start(t, cart, nil)
	g.holdUntil(0, "player.on_ground")
	g.holdUntil(console.Right, `state == "won"`)
	g.want("pget(127, 127) == sget(15, 7)", "true") // the corner of the last wall
}

func TestPlatformerForgivesEarlyAndLateJumps(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "platformer"), nil)
	g.hold(0, 1)
	g.hold(console.A, 15)
	g.holdUntil(0, "player.vy > 0 and player.y > 94")
	g.hold(console.A, 10)
	g.want("player.vy < 0", "true")

	g.eval("player.x, player.y, player.vy = 28 * 8, 104, 0")
	g.holdUntil(console.Right, "player.x > 29 * 8 and not player.on_ground")
	g.hold(console.Right, 5)
	g.hold(console.Right|console.A, 15)
	g.holdUntil(console.Right, "player.on_ground")
	g.want("player.x > 32 * 8, state", "true play")
}

func TestABlankSuitsItsMachineOrItsFile(t *testing.T) {
	for _, c := range []struct{ machine, file, want string }{
		{"", "a.lua", ""}, {"", "a.p8", "pico8"}, {"", "a.tic", "tic80"}, {"tic80", "a.lua", "tic80"}, {"Naucto", "", "naucto"},
	} {
		if cart, err := bundled.Blank(c.machine, c.file); err != nil || cart.Machine != c.want {
			t.Errorf("Blank(%q, %q) is for %q (%v), want %q", c.machine, c.file, cart.Machine, err, c.want)
		}
	}
}

func TestEachCopyHasItsOwnSaveID(t *testing.T) {
	call := regexp.MustCompile(`cartdata\(.*\)|saveid: .*|script: lua\n\n`)
	for _, name := range bundled.Names() {
		ids := map[string]bool{}
		for _, open := range []func(string) (*carts.Cart, error){bundled.Open, bundled.Copy, bundled.Copy} {
			cart, err := open(name)
			if err != nil {
				t.Fatal(err)
			}
			id := call.FindString(cart.Code)
			if id != "" && ids[id] {
				t.Errorf("two carts from %s call %s", name, id)
			}
			ids[id] = true
		}
	}
}
