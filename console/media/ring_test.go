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
		t.Helper()
		if err != nil {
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
	clip := ring.Clip(ring.Range())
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
	if ticks := check(t, &Ring{MaxTicks: ClipTicks, ForGIF: true, MaxBytes: 3 << 20}, played(t, "bro", 700)); ticks != ClipTicks {
		t.Errorf("the clip has %d ticks", ticks)
	}
}

func TestRingKeepsToItsLimit(t *testing.T) {
	ring := &Ring{MaxTicks: ClipTicks, ForGIF: true, MaxBytes: 100_000}
	if ticks := check(t, ring, noise(100)); ticks < 10 || ticks > 50 || ring.bytes > ring.MaxBytes {
		t.Errorf("%d ticks take %d bytes", ticks, ring.bytes)
	}
}

func TestRingRewindsToAnyFrameWithItsText(t *testing.T) {
	frames, ring := played(t, "bro", 100), &Ring{MaxTicks: 90}
	other := noise(1)[0]
	for i := range frames {
		frames[i].Pixels[0] = byte(i % 2) // so that none is shared with the one before
		frames[i].Text = []console.Text{{String: "a", Under: []byte{byte(i)}}}
		ring.Add(&other)
		ring.Replace(&frames[i])
	}
	if oldest, newest := ring.Range(); oldest != 10 || newest != 99 {
		t.Fatalf("ticks %d to %d are kept", oldest, newest)
	}
	var got console.Frame
	for tick := 99; tick >= 10; tick-- {
		ring.CopyFrame(&got, tick)
		ring.Truncate(tick)
		if !got.LooksLike(&frames[tick]) || got.Text[0].Under[0] != byte(tick) || ring.Replace(&got) {
			t.Fatalf("tick %d differs", tick)
		}
	}
	if ring.bytes != ring.frames[0].size {
		t.Errorf("one frame of %d bytes counts for %d", ring.frames[0].size, ring.bytes)
	}
}

func TestRingStoresAStillPictureOnce(t *testing.T) {
	frame, ring := noise(1)[0], &Ring{MaxTicks: 50}
	for range 100 {
		ring.Add(&frame)
	}
	if ring.bytes != ring.frames[0].size {
		t.Errorf("a picture of %d bytes counts for %d", ring.frames[0].size, ring.bytes)
	}
}

// BenchmarkRing measures a tick's cost, and what ten seconds take.
func BenchmarkRing(b *testing.B) {
	for _, name := range []string{"bro", "naucto-platformer"} {
		b.Run(name, func(b *testing.B) {
			frames, ring := played(b, name, ClipTicks), &Ring{MaxTicks: ClipTicks, ForGIF: true}
			for tick := 0; b.Loop(); tick++ {
				ring.Add(&frames[tick%len(frames)])
			}
			p := &ring.packer
			b.ReportMetric(float64(ring.bytes+cap(p.flat)+cap(p.keyFlat)+cap(p.delta)+cap(p.compressed)+cap(ring.newest.Pixels))/1024, "kB-kept")
		})
	}
}
