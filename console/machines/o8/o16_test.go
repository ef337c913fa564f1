package o8_test

import (
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/o8"
)

func startOn(tb testing.TB, machine *console.Machine, text string) *run {
	tb.Helper()
	r := &run{tb: tb, runner: console.New(machine)}
	tb.Cleanup(func() { r.runner.Close() })
	r.check(r.runner.Start(console.Setup{Cart: decode(tb, text)}))
	return r
}

const blackAndPink = "\n--[[ tty8:palette\n1: 000000\n31: ff0080\n]]"

func TestO16(t *testing.T) {
	const tiles = "sset(8, 0, 17) sset(16, 0, 18) sset(25, 0, 19) mset(0, 0, 1) mset(0, 0, 2, 1) mset(0, 0, 3, 2) "
	for _, c := range []rule{
		{"32 colours", "pset(0, 0, 31) pset(1, 0, 33)", "pget(0, 0), pget(1, 0)", "31 1"},
		{"256 sprites", "sset(127, 127, 20) spr(255, 0, 0) fset(255, 9)", "pget(7, 7), peek(0x3fff), peek(0x93ff)", "20 20 9"},
		{"layers are apart", tiles, "mget(0, 0), mget(0, 0, 1), mget(0, 0, 2), peek(0x14000)", "1 2 3 3"},
		{"map draws them all in order", tiles + "map()", "pget(0, 0), pget(1, 0)", "18 19"},
		{"or one", tiles + "map(0, 0, 0, 0, 1, 1, nil, 0)", "pget(0, 0), pget(1, 0)", "17 0"},
		{"there is no fourth", "", "select(2, pcall(mget, 0, 0, 3)):match('layers are 0 to 2')", "layers are 0 to 2"},
		{"rgb reads", "", "rgb(33)", "93 39 93"},
		{"rgb clamps", "rgb(1, 300, -5, 7.9)", "peek(0x9403, 3)", "255 0 7"},
		{"the cart's colours", blackAndPink, "rgb(1) + rgb(31), rgb(0)", "255 26 28 44"},
		{"rgb resets to them", "rgb(31, 1, 2, 3) rgb()" + blackAndPink, "rgb(31)", "255 0 128"},
	} {
		if got := startOn(t, o8.O16(), c.code).eval(c.expression); got != c.want {
			t.Errorf("%s: %s is %q, want %q", c.name, c.expression, got, c.want)
		}
	}
}

func TestO16ShowsRedefinedColoursThroughSwaps(t *testing.T) {
	r := startOn(t, o8.O16(), "pset(0, 0, 20) pal(0, 20, 1) poke(0x9400 + 20 * 3, 1, 2, 3)")
	r.tick()
	if drawn, swapped := r.out.Frame.At(0, 0), r.out.Frame.At(1, 0); drawn != 0x010203 || swapped != drawn {
		t.Errorf("the pixels show as %06x and %06x", drawn, swapped)
	}
}

func TestO16TakesEditsWhileItRuns(t *testing.T) {
	r := startOn(t, o8.O16(), "rgb(31, 1, 2, 3) rgb(2, 4, 5, 6)"+blackAndPink)
	r.check(r.runner.Edit(carts.Patch{
		Colors: map[int]carts.Color{31: carts.Color(0xff0081).Chosen()},
		Cells:  map[carts.Spot]byte{{Surface: carts.MapLayer(2)}: 200},
	}))
	if got := r.eval("mget(0, 0, 2), rgb(2), rgb(31)"); got != "200 4 255 0 129" {
		t.Errorf("after the edit: %s", got)
	}
	r.eval("rgb()")
	if r.eval("rgb(31)") != "255 0 129" {
		t.Error("resetting the colours lost the edit")
	}
}

func TestO8HasNoneOfO16(t *testing.T) {
	r := start(t, "mset(0, 0, 5, 2) memset(0x9400, 0, 96)")
	r.tick()
	if got := r.eval("rgb, mget(0, 0, 7)"); got != "nil 5" || !slices.Equal(r.out.Frame.Palette(0), o8.O16().Palette[:16]) {
		t.Errorf("got %s, and the palette %06x", got, r.out.Frame.Palette(0))
	}
}

func TestATierRefusesWhatItCannotHold(t *testing.T) {
	for _, c := range []struct {
		machine    *console.Machine
		text, want string
	}{
		{o8.Machine(), blackAndPink, "colours are fixed"},
		{o8.O16(), "--[[ tty8:palette\n32: 000000\n]]", "more colours"},
		{o8.O16(), strings.Repeat("--[[ tty8:map 1x1\n0: 01\n]]\n", 4), "4 layers, but this machine has 3"},
	} {
		runner := console.New(c.machine)
		defer runner.Close()
		if _, err := runner.Start(console.Setup{Cart: decode(t, c.text)}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.machine.Title, err, c.want)
		}
	}
}
