package pico8_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines/pico8"
)

const header = "pico-8 cartridge\nversion 42\n__lua__\n"

// A runningCart is a running cart.
type runningCart struct {
	testing.TB
	console *console.Console
	out     *console.Output
	log     []string
	saves   map[string]console.Save
}

func run(t testing.TB, code string) *runningCart {
	t.Helper()
	return runCart(t, &carts.Cart{Name: "test.p8", Machine: "pico8", Code: code}, nil)
}

func runCart(t testing.TB, cart *carts.Cart, saves map[string]console.Save) *runningCart {
	t.Helper()
	r := &runningCart{TB: t, console: console.New(pico8.Machine()), saves: map[string]console.Save{}}
	t.Cleanup(func() { r.console.Close() })
	maps.Copy(r.saves, saves)
	r.check(r.console.Start(console.Setup{Cart: cart, Saves: saves}))
	return r
}

// folder writes files, and returns the cart in main.p8.
func folder(t testing.TB, files map[string]string) *carts.Cart {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	cart, err := format.Read(filepath.Join(dir, "main.p8"))
	if err != nil {
		t.Fatal(err)
	}
	return cart
}

func (r *runningCart) check(out *console.Output, err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
	r.out, r.log = out, append(r.log, out.Log...)
	for id, update := range out.Saves {
		r.saves[id] = console.Save{Data: update.Data}
	}
}

func (r *runningCart) tick(input console.Input, ticks int) {
	r.Helper()
	for range ticks {
		r.check(r.console.Tick(input))
	}
}

func (r *runningCart) hold(buttons console.Buttons, ticks int) {
	r.Helper()
	r.tick(console.Input{Pads: [console.Players]console.Buttons{buttons}}, ticks)
}

func (r *runningCart) eval(code string) string {
	r.Helper()
	r.check(r.console.Eval(code))
	return strings.Join(r.out.Values, " ")
}

func (r *runningCart) want(code, want string) {
	r.Helper()
	if got := r.eval(code); got != want {
		r.Errorf("%s = %q, want %q", code, got, want)
	}
}

func (r *runningCart) wantLog(want string) {
	r.Helper()
	if got := strings.Join(r.log, "|"); got != want {
		r.Errorf("the log is %q, want %q", got, want)
	}
}

// wantPicture compares the top left of the screen with rows of hexadecimal digits, in which "." is 0.
func (r *runningCart) wantPicture(picture string) {
	r.Helper()
	want := strings.Fields(picture)
	var got []string
	for y, row := range want {
		var text []byte
		for _, pixel := range r.out.Frame.Pixels[y*128:][:len(row)] {
			text = append(text, ".123456789abcdef"[pixel])
		}
		got = append(got, string(text))
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		r.Errorf("the screen shows\n%s\nwant\n%s", got, want)
	}
}
