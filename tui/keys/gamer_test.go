package keys_test

import (
	"strconv"
	"testing"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/o8"
)

const (
	reaction = 250 * ms // to something unforeseen
	aim      = 40 * ms  // how early or late a foreseen press may be
)

// A gamer is a typist in front of a cart.
type gamer struct {
	*typist
	t      *testing.T
	runner console.Runner
}

func newGamer(t *testing.T, cart *carts.Cart, d setup, seed uint64) *gamer {
	g := &gamer{typist: newTypist(d, seed), t: t, runner: console.New(o8.Machine())}
	t.Cleanup(func() { g.runner.Close() })
	g.must(g.runner.Start(console.Setup{Cart: cart}))
	g.onTick = func(input console.Input) { g.must(g.runner.Tick(input)) }
	return g
}

func (g *gamer) must(out *console.Output, err error) *console.Output {
	if err != nil {
		g.t.Fatal(err)
	}
	return out
}

func (g *gamer) sees(condition string) bool {
	return g.must(g.runner.Eval(condition)).Values[0] == "true"
}

func (g *gamer) number(expression string) float64 {
	n, err := strconv.ParseFloat(g.must(g.runner.Eval(expression)).Values[0], 64)
	if err != nil {
		g.t.Fatal(err)
	}
	return n
}

func (g *gamer) waitFor(condition string) {
	for deadline := g.now.Add(10 * time.Second); !g.sees(condition); g.wait(tick) {
		if g.now.After(deadline) {
			g.t.Fatalf("never saw %s", condition)
		}
	}
}
