package machines

import (
	"fmt"
	"slices"
	"testing"

	"tty8/carts"
	"tty8/console"
)

func TestSoundKeepsTimeWhenNobodyHearsIt(t *testing.T) {
	for _, machine := range All() {
		if machine.Tracker.Chip != nil { // its sequencer runs in the tick, not in the mixer
			continue
		}
		positions := func(heard bool) (positions []string) {
			c := console.New(machine)
			defer c.Close()
			c.SetHeard(heard)
			cart := &carts.Cart{
				Name: "cart", Code: fmt.Sprintf(machine.Tracker.PlaySound, 0, 0),
				Sounds: []carts.Sound{{Speed: 4, Notes: slices.Repeat([]carts.Note{{Pitch: 30, Volume: 5}}, 16)}},
			}
			if _, err := c.Start(console.Setup{Cart: cart}); err != nil {
				t.Fatalf("%s: %v", machine.Name, err)
			}
			for range 30 {
				c.Tick(console.Input{})
				out, _ := c.Eval(machine.Tracker.Position)
				positions = append(positions, fmt.Sprint(out.Values))
			}
			return positions
		}
		if got, want := positions(false), positions(true); !slices.Equal(got, want) || want[1] == want[len(want)-1] {
			t.Errorf("%s: unheard, it goes through %s, and heard through %s", machine.Name, got, want)
		}
	}
}

func TestTheDateMovesOnWhenNobodyHearsTheSound(t *testing.T) {
	machine, err := For(&carts.Cart{Machine: "pico8"})
	if err != nil {
		t.Fatal(err)
	}
	c := console.New(machine)
	defer c.Close()
	c.SetHeard(false)
	c.Start(console.Setup{Cart: &carts.Cart{Name: "cart", Code: "function _update60() end"}})
	for range 3 * console.TickRate {
		c.Tick(console.Input{})
	}
	if out, err := c.Eval("stat(85)"); err != nil || out.Values[0] != "3" {
		t.Errorf("after 3 seconds the clock's seconds are %v (%v)", out.Values, err)
	}
}
