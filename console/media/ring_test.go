package media

import (
	"math/rand/v2"
	"os"
	"testing"

	"tty8/carts/bundled"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/replay"
)

// played returns the screen after each tick of a bundled cart's input script.
func played(t testing.TB, name string, ticks int) []console.Frame {
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	cart, err := bundled.Open(name)
	must(err)
	machine, err := machines.For(cart)
	must(err)
	input, err := os.ReadFile("../../carts/bundled/testdata/" + name + ".input")
	must(err)
	script, err := replay.ReadScript(name, input)
	must(err)
	runner := console.New(machine)
	defer runner.Close()
	_, err = runner.Start(console.Setup{Cart: cart})
	must(err)
	frames := make([]console.Frame, ticks)
	for tick := range frames {
		out, err := runner.Tick(script.Input(tick))
		must(err)
		frames[tick].CopyFrom(&out.Frame)
	}
	return frames
}

// noise returns frames that do not compress, with a new palette for each row.
func noise(ticks int) []console.Frame {
	random, frames := rand.NewChaCha8([32]byte{}), make([]console.Frame, ticks)
	for tick := range frames {
		frame := console.Frame{Width: 128, Height: 128, Pixels: make([]byte, 128*128)}
		random.Read(frame.Pixels)
		for i := range frame.Pixels {
			frame.Pixels[i] %= 2
		}
		for range frame.Height {
			frame.Palettes = append(frame.Palettes, []console.Color{console.Color(random.Uint64() >> 40), 0xffffff})
		}
		frames[tick] = frame
	}
	return frames
}

// check fills a ring, and returns the length of its clip, which must be the end of frames.
func check(t *testing.T, ring *Ring, frames []console.Frame) (ticks int) {
	for i := range frames {
		ring.Add(&frames[i])
	}
	clip := ring.Clip()
	for range 4 { // which the clip must not see
		ring.Add(&frames[0])
	}
	for range clip {
		ticks++
	}
	tick := len(frames) - ticks
	for frame := range clip {
		if !frame.LooksLike(&frames[tick&^1]) {
			t.Fatalf("tick %d differs", tick)
		}
		tick++
	}
	return ticks
}

func TestRingKeepsTheLastTenSeconds(t *testing.T) {
	if ticks := check(t, &Ring{Limit: 3 << 20}, played(t, "bro", 700)); ticks != ClipTicks {
		t.Errorf("the clip has %d ticks", ticks)
	}
}

func TestRingKeepsToItsLimit(t *testing.T) {
	ring := &Ring{Limit: 100_000}
	if ticks := check(t, ring, noise(100)); ticks < 10 || ticks > 50 || ring.bytes > ring.Limit {
		t.Errorf("%d ticks take %d bytes", ticks, ring.bytes)
	}
}

// BenchmarkRing measures a tick's cost, and what ten seconds take.
func BenchmarkRing(b *testing.B) {
	for _, name := range []string{"bro", "naucto-platformer"} {
		b.Run(name, func(b *testing.B) {
			frames, ring := played(b, name, ClipTicks), new(Ring)
			for tick := 0; b.Loop(); tick++ {
				ring.Add(&frames[tick%len(frames)])
			}
			b.ReportMetric(float64(ring.bytes+cap(ring.flat)+cap(ring.keyFlat)+cap(ring.delta)+cap(ring.packed))/1024, "kB-kept")
		})
	}
}
