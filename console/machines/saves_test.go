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
	g.save(g.runner.Start(console.Setup{Cart: cart, Saves: progress}))
	return g
}

func (g game) save(out *console.Output, err error) []string {
	g.t.Helper()
	if err == nil {
		g.store.Put(out.Saves)
		err = g.store.Flush()
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return out.Values
}

func (g game) eval(code string) []string {
	g.t.Helper()
	return g.save(g.runner.Eval(code))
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

func TestProgressWrittenBetweenTicksIsSavedAtOnce(t *testing.T) {
	const withCartdata = "cartdata('now') get = dget function _update60() end"
	const withPmem = "-- saveid: now\nget = pmem function TIC() end"
	for _, c := range []struct{ machine, code, write string }{
		{"o8", withCartdata, "dset(1, 7)"},
		{"pico8", withCartdata, "dset(1, 7)"},
		{"pico8", withCartdata, "poke4(0x5e04, 7)"},
		{"tic80", withPmem, "pmem(1, 7)"},
		{"tic80", withPmem, "poke(0x14008, 7)"},
	} {
		for name, request := range map[string]func(console.Runner, string) (*console.Output, error){
			"eval": console.Runner.Eval, "inspect": console.Runner.Inspect,
		} {
			t.Run(c.machine+"/"+name+"/"+c.write, func(t *testing.T) {
				cart, dir := &carts.Cart{Name: "now.lua", Machine: c.machine, Code: c.code}, t.TempDir()
				g := startGame(t, cart, dir)
				g.save(request(g.runner, c.write))
				if got := startGame(t, cart, dir).eval("get(1)"); !slices.Equal(got, []string{"7"}) {
					t.Errorf("the slot holds %v, want 7", got)
				}
			})
		}
	}
}

func TestRestartingAPico8CartKeepsItsProgress(t *testing.T) {
	const code = "if stat(6) == '' then cartdata('restart') end function _update60() end"
	cart, dir := &carts.Cart{Name: "restart.lua", Machine: "pico8", Code: code}, t.TempDir()
	g := startGame(t, cart, dir)
	g.eval("dset(1, 7) function _update60() run('again') end")
	for range 3 { // the restart clears the memory that the save was in
		g.save(g.runner.Tick(console.Input{}))
	}
	g.eval("assert(stat(6) == 'again')")
	if got := startGame(t, cart, dir).eval("dget(1)"); !slices.Equal(got, []string{"7"}) {
		t.Errorf("the slot holds %v, want 7", got)
	}
}
