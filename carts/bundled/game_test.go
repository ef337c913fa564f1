package bundled_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/replay"
)

// A game is a running cart.
type game struct {
	testing.TB
	runner console.Runner
	out    *console.Output
	saves  map[string]console.Save
}

func open(t testing.TB, name string) *carts.Cart {
	t.Helper()
	cart, err := bundled.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return cart
}

func start(t testing.TB, cart *carts.Cart, saves map[string]console.Save) *game {
	t.Helper()
	machine, err := machines.For(cart)
	if err != nil {
		t.Fatal(err)
	}
	g := &game{TB: t, runner: console.New(machine), saves: map[string]console.Save{}}
	t.Cleanup(func() { g.runner.Close() })
	g.keep(g.runner.Start(console.Setup{Cart: cart, Saves: saves}))
	return g
}

func recording(t testing.TB, cart string) func(tick int) console.Input {
	t.Helper()
	name := "testdata/" + cart + ".input"
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	script, err := replay.ReadScript(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return script.Input
}

func (g *game) keep(out *console.Output, err error) {
	if err != nil {
		g.Fatal(err)
	}
	g.out = out
	for id, update := range out.Saves {
		g.saves[id] = console.Save{Data: update.Data}
	}
}

func (g *game) hold(buttons console.Buttons, ticks int) {
	for range ticks {
		g.keep(g.runner.Tick(console.Input{Pads: [console.Players]console.Buttons{buttons}}))
	}
}

// holdUntil holds buttons until a Lua condition is true.
func (g *game) holdUntil(buttons console.Buttons, condition string) {
	g.Helper()
	for ticks := 0; g.eval(condition) != "true"; ticks++ {
		if ticks == 60*console.TickRate {
			g.Fatalf("a minute passed without %s", condition)
		}
		g.hold(buttons, 1)
	}
}

func (g *game) eval(code string) string {
	g.keep(g.runner.Eval(code))
	return strings.Join(g.out.Values, " ")
}

func (g *game) want(code, want string) {
	g.Helper()
	if got := g.eval(code); got != want {
		g.Errorf("%s = %s, want %s", code, got, want)
	}
}

// wantText checks that the next frame prints text.
func (g *game) wantText(want string) {
	g.Helper()
	g.hold(0, 1)
	var texts []string
	for _, text := range g.out.Frame.Text {
		texts = append(texts, text.String)
	}
	if !slices.Contains(texts, want) {
		g.Errorf("the screen says %q, want %q", texts, want)
	}
}
