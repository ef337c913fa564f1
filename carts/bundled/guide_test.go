package bundled_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
)

// guideCarts returns the reader's cart after each step of the first-game guide that has a listing.
// A listing is added to those before it, so that its functions replace theirs.
func guideCarts(t *testing.T) []*carts.Cart {
	page, err := os.ReadFile("../../docs/guide/first-game.md")
	if err != nil {
		t.Fatal(err)
	}
	listing := regexp.MustCompile("(?s)```lua(.*?)```")
	var source string
	var steps []*carts.Cart
	for step := range strings.SplitSeq(string(page), "\n## ") {
		found := listing.FindAllStringSubmatch(step, -1)
		if found == nil {
			continue
		}
		for _, match := range found {
			source += match[1]
		}
		cart, err := format.Decode("mow.lua", []byte(source))
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, cart)
	}
	return steps
}

// hears holds buttons, and reports whether there was any sound meanwhile.
func (g *game) hears(buttons console.Buttons, ticks int) (heard bool) {
	for range ticks {
		g.hold(buttons, 1)
		heard = heard || slices.ContainsFunc(g.out.Samples, func(s console.Sample) bool { return s[0] != 0 })
	}
	return heard
}

func TestTheGuideKeepsItsPromises(t *testing.T) {
	t.Parallel()
	promises := []struct {
		step  string
		check func(*game, *carts.Cart)
	}{
		{"drive", func(g *game, _ *carts.Cart) {
			g.hold(0, 30)
			g.want("pget(64, 64), pget(71, 71), pget(72, 64)", "2 2 7")
			g.hold(console.Right, 1)
			g.hold(0, console.TickRate-1)
			g.want("x, y", "14 8")
			g.hold(console.Up, 2*console.TickRate)
			g.want("x, y", "14 -4")
		}},
		{"sprites", func(g *game, _ *carts.Cart) {
			g.hold(0, 1)
			g.want("pget(67, 66) == sget(11, 2), pget(64, 64), pget(20, 20)", "true 7 7")
		}},
		{"lawn", func(g *game, _ *carts.Cart) {
			g.hold(0, 1)
			g.want("pget(56, 64), pget(3, 11), pget(3, 3)", "6 13 7") // grass, a rock, and the empty row
			g.hold(console.Left, 100)
			g.want("x", "-2")
		}},
		{"cut", func(g *game, cart *carts.Cart) {
			g.hold(0, 1)
			g.wantText("CUT 1")
			if g.hears(console.Right, 100) {
				g.Error("there is a sound before one has been made")
			}
			g.wantText("CUT 7")
			g.want("x, pget(80, 64)", "14 7")
			start(g, cart, nil).want("mget(10, 8)", "2")
		}},
		{"snip", func(g *game, _ *carts.Cart) {
			long := g.hears(console.Right, 40)
			if short := g.hears(console.Left, 30); !long || short {
				g.Errorf("heard long grass: %t; short grass: %t", long, short)
			}
		}},
		{"best", func(g *game, cart *carts.Cart) {
			g.hold(0, 2*console.TickRate)
			g.wantText("FUEL 30")
			g.holdUntil(console.Right, "over")
			g.wantText("CLANG! A ROCK")
			g.hold(console.A, 1)
			g.want("over, score, x, mget(10, 8)", "false 0 8 2")
			g.wantText("BEST 7")
			for range 30 {
				g.want("over", "false")
				g.hold(console.Left, console.TickRate/2)
				g.hold(console.Right, console.TickRate/2)
			}
			g.wantText(" OUT OF FUEL")
			start(g, cart, g.saves).wantText("BEST 7")
		}},
	}
	steps := guideCarts(t)
	if len(steps) != len(promises) {
		t.Fatalf("%d steps have listings, and %d are checked", len(steps), len(promises))
	}
	for i, promise := range promises {
		t.Run(promise.step, func(t *testing.T) { promise.check(start(t, steps[i], nil), steps[i]) })
	}
}
