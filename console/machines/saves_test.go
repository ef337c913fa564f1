package machines_test

import (
	"slices"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/saves"
)

// A game is a running cart with a store of its own, as in one terminal.
type game struct {
	t      *testing.T
	runner console.Runner
	store  *saves.Store
}

func startGame(t *testing.T, cart *carts.Cart, dataDir string) game {
	t.Helper()
	machine, err := machines.For(cart)
	if err != nil {
		t.Fatal(err)
	}
	g := game{t, console.New(machine), saves.Open(dataDir)}
	t.Cleanup(func() { g.runner.Close() })
	progress, err := g.store.Load()
	if err != nil {
		t.Fatal(err)
	}
	g.keep(g.runner.Start(console.Setup{Cart: cart, Saves: progress}))
	return g
}

func (g game) keep(out *console.Output, err error) []string {
	g.t.Helper()
	if err == nil {
		g.store.Put(out.Saves)
		err = g.store.Close()
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return out.Values
}

func (g game) eval(code string) []string {
	g.t.Helper()
	values := slices.Clone(g.keep(g.runner.Eval(code)))
	g.keep(g.runner.Tick(console.Input{}))
	return values
}

func TestTwoGamesOfOneCartKeepEachOthersProgress(t *testing.T) {
	const withCartdata = "cartdata('two') get, set = dget, dset function _update60() end"
	for machine, code := range map[string]string{
		"o8":    withCartdata,
		"pico8": withCartdata,
		"tic80": "-- saveid: two\nget, set = pmem, pmem function TIC() end",
	} {
		t.Run(machine, func(t *testing.T) {
			cart, dir := &carts.Cart{Name: "two.lua", Machine: machine, Code: code}, t.TempDir()
			a, b := startGame(t, cart, dir), startGame(t, cart, dir)
			a.eval("set(0, 11) set(2, 256)")
			b.eval("set(1, 22) set(2, 1)")
			a.eval("set(3, 33)")
			got := startGame(t, cart, dir).eval("get(0), get(1), get(2), get(3)")
			if want := []string{"11", "22", "1", "33"}; !slices.Equal(got, want) {
				t.Errorf("the slots hold %v, want %v", got, want)
			}
		})
	}
}
