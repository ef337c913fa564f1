package tic80

import (
	"image"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format/ticfile"
	"tty8/console"
)

// A runningCart is a running cart, whose faults fail the test.
type runningCart struct {
	testing.TB
	console *console.Console
	out     *console.Output
}

func start(t testing.TB, code string) *runningCart { return startWith(t, code, console.Setup{}) }

func startWith(t testing.TB, code string, setup console.Setup) *runningCart {
	t.Helper()
	setup.Cart = &carts.Cart{Name: "cart.lua", Machine: ticfile.Machine, Code: "function TIC() end " + code}
	if err := ticfile.ExtractSections(setup.Cart); err != nil {
		t.Fatal(err)
	}
	r := &runningCart{TB: t, console: console.New(Machine())}
	t.Cleanup(func() { r.console.Close() })
	r.check(r.console.Start(setup))
	return r
}

func (r *runningCart) check(out *console.Output, err error) *console.Output {
	r.Helper()
	r.out = out
	if err != nil {
		r.Fatal(err)
	}
	return out
}

func (r *runningCart) tick(input console.Input) *console.Output {
	r.Helper()
	return r.check(r.console.Tick(input))
}

func (r *runningCart) wait(ticks int) *runningCart {
	r.Helper()
	for range ticks {
		r.tick(console.Input{})
	}
	return r
}

func (r *runningCart) eval(code string) string {
	r.Helper()
	return strings.Join(r.check(r.console.Eval(code)).Values, " ")
}

func (r *runningCart) expect(code, want string) {
	r.Helper()
	if got := r.eval(code); got != want {
		r.Errorf("%s is %s, want %s", code, got, want)
	}
}

// corner returns the screen's top left as rows of hex digits, with "." for 0.
func (r *runningCart) corner(size image.Point) string {
	rows := make([]string, size.Y)
	for y := range rows {
		for _, color := range r.out.Frame.Pixels[y*width:][:size.X] {
			rows[y] += string(".123456789abcdef"[color%16])
		}
	}
	return strings.Join(rows, " ")
}
