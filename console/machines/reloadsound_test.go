package machines_test

import (
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines"
)

// heard runs some code, and returns the samples of the next tick.
func heard(t *testing.T, c *console.Console, code string) []console.Sample {
	t.Helper()
	if _, err := c.Eval(code); err != nil {
		t.Fatal(err)
	}
	out, err := c.Tick(console.Input{})
	if err != nil {
		t.Fatal(err)
	}
	return slices.Clone(out.Samples)
}

func isSilent(samples []console.Sample) bool {
	return !slices.ContainsFunc(samples, func(s console.Sample) bool { return s != console.Sample{} })
}

func TestAnEditedSoundPlaysWithoutARestart(t *testing.T) {
	tic, err := format.Decode("a.lua", []byte("-- script: lua\nfunction TIC() end\n-- <WAVES>\n-- 001:0123456789abcdeffedcba9876543210\n-- </WAVES>\n"+
		"-- <SFX>\n-- 000:"+strings.Repeat("0100", 30)+"304000000000\n-- </SFX>\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range machines.All() {
		t.Run(m.Name, func(t *testing.T) {
			before := &carts.Cart{Name: "a.lua", Code: "function " + m.Callbacks[0] + "() end"}
			after, play := before.Clone(), "(sfx or play_sound)(0)"
			if m.Name == tic.Machine {
				after.Extras = tic.Extras
			} else {
				after.Sounds = []carts.Sound{{Speed: 8, Notes: []carts.Note{{Pitch: 33, Volume: 5}}}}
			}
			started := func(cart *carts.Cart) *console.Console {
				c, err := firstTick(t, m, cart)
				if err != nil {
					t.Fatal(err)
				}
				return c
			}
			c := started(before)
			if _, err := c.Edit(carts.Diff(before, after)); err != nil {
				t.Fatal(err)
			}
			got := heard(t, c, play)
			if isSilent(got) || slices.Equal(got, heard(t, started(before), play)) || !slices.Equal(got, heard(t, started(after), play)) {
				t.Error("it does not sound as the edited cart does")
			}
		})
	}
}

func TestAReloadTakesInTheSoundsOfALoadedCart(t *testing.T) {
	const (
		head  = "pico-8 cartridge\nversion 42\n__lua__\n"
		level = head + "n = 0 function _update60() end\n"
	)
	cart, m := project(t, "game.p8", map[string]string{"game.p8": head + "load('level')\n", "level.p8": level})
	c, err := firstTick(t, m, cart)
	if err != nil {
		t.Fatal(err)
	}
	heard(t, c, "n = 0") // lets the load finish
	if !isSilent(heard(t, c, "n = 7 sfx(0)")) {
		t.Fatal("an empty sound is heard")
	}
	edited := level + "__sfx__\n00080000" + strings.Repeat("21050", 32) + "\n"
	if _, err := c.Reload(console.Revision{Code: cart.Code, Overlay: map[string][]byte{"level.p8": []byte(edited)}}); err != nil {
		t.Fatal(err)
	}
	if isSilent(heard(t, c, "sfx(0)")) {
		t.Error("the saved sound is not heard")
	}
	wantValues(t, c, "n", "7")
}
