package o8_test

import (
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines/o8"
)

// A run is a cart on a console. Any fault fails the test.
type run struct {
	tb     testing.TB
	runner console.Runner
	out    *console.Output // of the last request
}

func newRun(tb testing.TB) *run {
	r := &run{tb: tb, runner: console.New(o8.Machine())}
	tb.Cleanup(func() { r.runner.Close() })
	return r
}

func decode(tb testing.TB, text string) *carts.Cart {
	tb.Helper()
	cart, err := format.Decode("cart.lua", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return cart
}

func start(tb testing.TB, text string) *run {
	tb.Helper()
	r := newRun(tb)
	r.check(r.runner.Start(console.Setup{Cart: decode(tb, text)}))
	return r
}

func (r *run) check(out *console.Output, err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
	r.out = out
}

func (r *run) tick(pads ...console.Buttons) {
	r.tb.Helper()
	var input console.Input
	copy(input.Pads[:], pads)
	r.check(r.runner.Tick(input))
}

func (r *run) eval(code string) string {
	r.tb.Helper()
	r.check(r.runner.Eval(code))
	return strings.Join(r.out.Values, " ")
}

// A rule is some code, and the values that an expression must have after it.
type rule struct{ name, code, expression, want string }

func checkRules(t *testing.T, rules []rule) {
	// row gives n pixels from x, y as hex digits.
	const helpers = `function row(x, y, n)
		local s = "" for i = 0, n - 1 do s = s .. ("%x"):format(peek(0x4000 + y * 128 + x + i)) end return s
	end
	join = table.concat
	`
	for _, c := range rules {
		t.Run(c.name, func(t *testing.T) {
			if got := start(t, helpers+c.code).eval(c.expression); got != c.want {
				t.Errorf("%s is %q, want %q", c.expression, got, c.want)
			}
		})
	}
}

func TestLoop(t *testing.T) {
	r := start(t, `calls = "top"
		function note(name) calls ..= " " .. name .. time() end
		function _init() note("init") end
		function _update() note("update") end
		function _draw() note("draw") _update = nil end`)
	r.tick()
	r.tick()
	if got, want := r.eval("calls"), "top init0 update0 draw0 draw1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestButtons(t *testing.T) {
	r := start(t, "")
	for i, step := range []struct {
		first, third console.Buttons
		want         string
	}{
		{console.Up | console.X, 0, "true true false 4 4 false false"},
		{console.Up, console.B, "true false true 4 0 false false"},
		{console.Left | console.A, console.B, "false false false 17 17 false false"},
	} {
		r.tick(step.first, 0, step.third)
		if got := r.eval("btn(2), btnp(2), btnp(5, 2), btn(), btnp(), btn(6) or btn(-1), btn(2, 4)"); got != step.want {
			t.Errorf("tick %d: got %s, want %s", i, got, step.want)
		}
	}
}

func TestFrame(t *testing.T) {
	r := start(t, `function _draw()
		cls(3) poke(0x4001, 0xf6) print("up " .. 7, 9, 20, 12)
		if time() == 0 then pal(3, 9, 1) else pal() end
	end`)
	for _, want := range []console.Color{0x3b5dc9, 0xef7d57} {
		r.tick()
		frame := &r.out.Frame
		if frame.At(0, 0) != want || frame.At(1, 0) != 0x38b764 || frame.Pixels[0] != 3 {
			t.Errorf("the frame starts %06x %06x, want %06x 38b764", frame.At(0, 0), frame.At(1, 0), want)
		}
		if len(frame.Text) != 1 || frame.Text[0].String != "up 7" || frame.Text[0].Bounds.String() != "(9,20)-(25,25)" {
			t.Errorf("the frame's text is %v", frame.Text)
		}
	}
}

func TestEveryCharacterHasItsOwnGlyph(t *testing.T) {
	r := start(t, "function _draw() cls() print(chr(32 + time()), 0, 0) end")
	seen := map[string]rune{}
	for c := ' '; c <= '~'; c++ {
		r.tick()
		screen := carts.Grid{Width: 128, Height: 128, Cells: r.out.Frame.Pixels}
		glyph := string(screen.Cells[:5*128])
		if other, taken := seen[glyph]; taken || screen.Extent().X > 3 || screen.Extent().Y > 5 {
			t.Errorf("%q looks like %q, or is %v", c, other, screen.Extent())
		}
		seen[glyph] = c
	}
}

func TestLog(t *testing.T) {
	r := start(t, `printh("a", 2, nil, false) printh()`)
	if want := []string{"a\t2\tnil\tfalse", ""}; !slices.Equal(r.out.Log, want) {
		t.Errorf("got %q, want %q", r.out.Log, want)
	}
}

func TestProgressOutlivesTheRun(t *testing.T) {
	cart := decode(t, `known = cartdata("tally") dset(63, dget(63) + 0.1)`)
	saves := map[string]console.Save{}
	for _, want := range []string{"false 0.1 0", "true 0.2 0"} {
		r := newRun(t)
		r.check(r.runner.Start(console.Setup{Cart: cart, Saves: saves}))
		saves = map[string]console.Save{"tally": {Data: r.out.Saves["tally"].Data}}
		if got := r.eval("known, dget(63), dget(0)"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		r.eval("dset(0, 0)")
		if len(r.out.Saves) != 0 {
			t.Error("setting a slot to its own value saved again")
		}
	}
}

func TestATruncatedSaveIsNotOverwritten(t *testing.T) {
	setup := console.Setup{
		Cart:  decode(t, `pcall(cartdata, "cut") dset(0, 1)`),
		Saves: map[string]console.Save{"cut": {Data: make([]byte, 32)}},
	}
	out, err := newRun(t).runner.Start(setup)
	if err == nil || !strings.Contains(err.Error(), `"cut" is damaged`) || len(out.Saves["cut"].Mask) > 0 {
		t.Errorf("got %v, and %d bytes saved", err, len(out.Saves["cut"].Mask))
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for code, want := range map[string]string{
		`spr(1, misspelt, 0)`:              "cart.lua:1: bad argument #2",
		`add(nil, 1)`:                      "cart.lua:1: bad argument #1",
		`add({}, 1, 3)`:                    "position out of bounds",
		`peek(0, 1e6)`:                     "at most 8192",
		`_init = 5`:                        "_init must be a function, not a number",
		`dget(0)`:                          "call cartdata",
		`cartdata("a") dset(64, 1)`:        "slots 0 to 63, not 64",
		`cartdata("a") cartdata("b")`:      `already opened "a"`,
		`sprite_animation_frame("hop")`:    "no sprite_animations table",
		`foreach({1}, function() x() end)`: "cart.lua:1:",

		`sprite_animations = {} sprite_animation_frame("hop")`:                `no animation is named "hop"`,
		`sprite_animations = {hop = {1, 0, 5}} sprite_animation_frame("hop")`: `animation "hop" must be`,

		"--[[ tty8:sheet 128x128\n99: 1\n]]":                 "the sheet needs 1x100",
		"--[[ tty8:map 1x1 ]]\n--[[ tty8:map 1x1\n0: 01\n]]": "the map has 2 layers",
		"--[[ tty8:flags\n200: 1\n]]":                        "sprite 200 has flags",
	} {
		_, err := newRun(t).runner.Start(console.Setup{Cart: decode(t, code)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", code, err, want)
		}
	}
}

// A Go panic, or a call that takes too long, is a fault that pcall cannot catch.
func TestNoArgumentsCrashAnyFunction(t *testing.T) {
	r := start(t, `srand(1) cartdata("wild")
		local values = {0/0, 1/0, -1/0, 1e9, -1e9, 2^63, -3, -1, 0, 0.5, 1, 2, 7, 63, 127, 0x9000, 0xffff, "5", "x", {1, 2}, true}
		function batter(f)
			for _ = 1, 300 do
				local args = {}
				for i = 1, flr(rnd(11)) do args[i] = values[1 + flr(rnd(rnd() < 0.9 and 17 or #values))] end
				pcall(f, table.unpack(args))
			end
		end`)
	for _, section := range o8.Machine().API {
		for _, doc := range section.Docs {
			if _, err := r.runner.Eval("batter(" + doc.Name() + ")"); err != nil {
				t.Fatalf("%s: %v", doc.Name(), err)
			}
			r.tick()
		}
	}
}

func TestDrawingAndSoundDoNotAllocate(t *testing.T) {
	r := start(t, `sset(8, 0, 1) mset(1, 1, 1) poke(0x8000, 20, 56) poke(0x9001, 0, 1) sfx(0)
		function _draw()
			cls() pal() pal(1, 2, 1) map() spr(1, 4, 4) sspr(8, 0, 8, 8, 0, 0, 50, 50) print("still", 3, 3)
			line(0, 0, 90, 20) rect(1, 1, 9, 9) circfill(60, 60, 30) trifill(0, 0, 50, 9, 9, 50) btn(1)
		end`)
	idle := start(t, `function _draw() time() end`) // calling into Lua has its own cost
	for range 10 {                                  // until the code is hot
		r.tick()
		idle.tick()
	}
	if n := testing.AllocsPerRun(20, func() { r.tick() }) - testing.AllocsPerRun(20, func() { idle.tick() }); n > 0 {
		t.Errorf("drawing and sound allocate %v times a tick", n)
	}
}

// BenchmarkTick is a scrolling scene drawn a cell at a time from Lua, with text and four voices.
func BenchmarkTick(b *testing.B) {
	r := start(b, `
		for x = 0, 127 do mset(x, 15, 1) mset(x, 9 + x % 5, x % 3) end
		for n = 0, 3 do poke(0x8000 + n * 64, n << 6 | 30, 56) poke(0x9001 + n * 4, 0, 1) sfx(n) end
		function _draw()
			local left = time() % 800
			cls(9) camera(left, 0)
			for y = 0, 15 do
				for x = flr(left / 8), flr(left / 8) + 16 do
					local cell = mget(x, y)
					if cell == 1 then rectfill(x * 8, y * 8, x * 8 + 7, y * 8 + 7, 6)
					elseif cell == 2 then circfill(x * 8 + 4, y * 8 + 4, 3, 4) end
				end
			end
			camera() print("distance " .. left, 1, 1)
		end`)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := r.runner.Tick(console.Input{}); err != nil {
			b.Fatal(err)
		}
	}
}
