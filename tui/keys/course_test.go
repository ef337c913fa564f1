package keys_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tty8/carts/format"
	"tty8/tui/keys"
)

func startCourse(t *testing.T, d setup, seed uint64) *gamer {
	cart, err := format.Read("testdata/course.lua")
	if err != nil {
		t.Fatal(err)
	}
	return newGamer(t, cart, d, seed)
}

// TestDistances logs the figures in docs/guide/keys.md.
func TestDistances(t *testing.T) {
	slideAfter := func(g *gamer, stop func()) float64 {
		from := g.number("x")
		stop()
		g.rest()
		return g.number("x") - from
	}
	for _, test := range []struct {
		name    string
		measure func(*gamer) float64
		lo, hi  float64 // in pixels, with no releases
	}{
		{"slide after letting go", func(g *gamer) float64 {
			g.press(right)
			g.wait(time.Second + g.upTo(100*ms))
			return slideAfter(g, func() { g.lift(right) })
		}, 5, 14},
		{"slide after the brake", func(g *gamer) float64 {
			g.hold(right, 200*ms)
			return slideAfter(g, func() { g.tap(down) })
		}, 3, 7},
		{"tap in the run style", func(g *gamer) float64 { return slideAfter(g, func() { g.tap(right) }) }, 18, 53},
		{"tap with Shift", func(g *gamer) float64 { return slideAfter(g, func() { g.tap(shiftRight) }) }, 3, 9},
		{"tap in the tap style", func(g *gamer) float64 {
			g.SetStyle(keys.Tap)
			return slideAfter(g, func() { g.tap(right) })
		}, 3, 9},
		{"height of a jump", func(g *gamer) float64 { g.hold(jump, 240*ms); g.rest(); return g.number("top") }, 28, 29},
		{"height of a hop", func(g *gamer) float64 { g.tap(hop); g.rest(); return g.number("top") }, 9, 16},
	} {
		mean := func(t *testing.T, d setup) float64 {
			const tries = 8
			sum := 0.0
			for seed := range uint64(tries) {
				got := test.measure(startCourse(t, d, seed))
				if !d.releases && (got < test.lo || got > test.hi) {
					t.Errorf("%.1f pixels, want %v to %v", got, test.lo, test.hi)
				}
				sum += got
			}
			return sum / tries
		}
		t.Run(test.name, func(t *testing.T) {
			var local []float64
			forEachSetup(t, func(t *testing.T, d setup) {
				if pixels := mean(t, d); d.learnt && d.jitter == 0 {
					local = append(local, pixels)
				}
			})
			t.Logf("%.0f pixels with releases; without, by delay: %.0f", mean(t, releasesSetup), local)
		})
	}
}

func TestThePitIsClearedFromTheSameTakeoffs(t *testing.T) {
	clears := func(t *testing.T, d setup, before int) bool {
		g := startCourse(t, d, uint64(before))
		g.press(right)
		g.waitFor(fmt.Sprint("x >= EDGE - ", before))
		g.hold(jump, 240*ms)
		g.rest()
		return g.sees("grounded and x >= FAR_EDGE")
	}
	takeoffs := []int{4, 6, 8, 10, 18, 24}
	outcomes := func(t *testing.T, d setup) (cleared []bool) {
		for _, before := range takeoffs {
			cleared = append(cleared, clears(t, d, before))
		}
		return cleared
	}
	want := outcomes(t, releasesSetup)
	if !slices.Contains(want, true) || !slices.Contains(want, false) {
		t.Fatalf("with releases, %v pixels before the edge give %v: the pit tells nothing", takeoffs, want)
	}
	forEachSetup(t, func(t *testing.T, d setup) {
		if got := outcomes(t, d); !slices.Equal(got, want) {
			t.Errorf("%v pixels before the edge give %v, want %v", takeoffs, got, want)
		}
	})
}

func TestLiningUpAtTheLedge(t *testing.T) {
	forEachSetup(t, func(t *testing.T, d setup) {
		g := startCourse(t, d, 1)
		g.press(right)
		g.waitFor("x >= EDGE - 18")
		g.wait(aim)
		g.lift(right)
		for g.wait(2 * reaction); g.sees("grounded and x < EDGE - 7"); g.wait(2 * reaction) {
			g.tap(shiftRight)
		}
		g.rest()
		if !g.sees("grounded") {
			t.Errorf("fell off, at x = %.0f", g.number("x"))
		}
	})
}

func TestARunGoesOnAfterLanding(t *testing.T) {
	for name, leap := range map[string]func(*gamer){
		"holding the jump key": func(g *gamer) { g.press(jump) },
		"pressing the arrow again": func(g *gamer) {
			g.hold(jump, 240*ms)
			g.lift(right)
			g.wait(50 * ms)
			g.press(right)
		},
	} {
		t.Run(name, func(t *testing.T) {
			forEachSetup(t, func(t *testing.T, d setup) {
				g := startCourse(t, d, 1)
				g.press(right)
				g.wait(200 * ms)
				leap(g)
				g.waitFor("top > 0 and grounded")
				for range 60 {
					g.wait(tick)
					if !g.sees("vx == SPEED") {
						t.Fatalf("stumbled at x = %.0f", g.number("x"))
					}
				}
			})
		})
	}
}
