package o8_test

import (
	"math"
	"slices"
	"testing"

	"tty8/console"
)

// Every sound here is a triangle, whose pitch is easy to measure and which has no steps of its own.
const tunes = `
--[[ tty8:sounds
0: triangle a4 a5
1: speed=2 triangle e5 . e5
2: speed=2 loop=1-3 triangle a4 e5 a5 a6
3: speed=6 triangle a6
4: speed=30 triangle a4 a5/slide a5/drop a5/fadein a5/fadeout v3 a5 v7 a6/vibrato
5: speed=2 triangle a4/arp e5/arp . a6/arp
6: speed=1 loop=0-1 triangle c2
7: speed=1 loop=0-1 triangle g2
8: speed=2 triangle a4
]]
--[[ tty8:music
0: 8 . . .
1: . 1 . . begin
2: . . 8 . repeat
4: 3 . . . stop
5: 0 . . .
7: . . . 2 begin repeat
8: 1 1 1 1
]]`

// listen returns the left channel's samples, from -1 to 1, a tick at a time.
func listen(t *testing.T, code string, ticks int) [][]float64 {
	t.Helper()
	r := start(t, code+tunes)
	heard := make([][]float64, ticks)
	for i := range heard {
		r.tick()
		for _, sample := range r.out.Samples {
			heard[i] = append(heard[i], float64(sample[0])/math.MaxInt16)
		}
	}
	return heard
}

// settled leaves out the start of a tick, where the last note is still dying away.
func settled(tick []float64) []float64 { return tick[len(tick)/2:] }

// volume is 1 for one triangle at full volume.
func volume(tick []float64) float64 { return 4 * slices.Max(settled(tick)) }

func frequency(tick []float64) float64 {
	var rises []float64
	samples := settled(tick)
	for i := 1; i < len(samples); i++ {
		if a, b := samples[i-1], samples[i]; a < 0 && b >= 0 {
			rises = append(rises, float64(i)-b/(b-a))
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return console.SampleRate * float64(len(rises)-1) / (rises[len(rises)-1] - rises[0])
}

// transcribe gives a character for each tick: 4, 5 and 6 for the As, e for E5, and a dot for silence.
func transcribe(heard [][]float64) string {
	var text string
	for _, tick := range heard {
		name := "?"
		for candidate, hz := range map[string]float64{".": 0, "4": 440, "e": 659.26, "5": 880, "6": 1760} {
			if math.Abs(frequency(tick)-hz) < 2 {
				name = candidate
			}
		}
		text += name
	}
	return text
}

// at returns code that runs on one tick.
func at(tick, code string) string {
	return " function _update() if time() == " + tick + " then " + code + " end end"
}

func TestSequencing(t *testing.T) {
	for _, c := range []struct{ name, code, want string }{
		{"default speed", `sfx(0)`, "44445555.."},
		{"a rest", `sfx(1)`, "ee..ee.."},
		{"poked", `poke(0x8500, 45, 56, 33, 56, 0, 0, 57, 56) sfx(20)`, "55554444......"},
		{"poked while it plays", `sfx(0)` + at("2", `poke(0x8002, 64 + 57) poke(0x9000, 1)`), "4446.."},
		{"part of a sound", `sfx(2, -1, 1, 3)`, "ee55ee.."},
		{"a loop, released", `sfx(2)` + at("7", `sfx(-2)`), "44ee55ee5566.."},
		{"stopped", `sfx(2, 1)` + at("3", `sfx(-1, 1)`), "44e..."},
		{"another channel stopped", `sfx(0, 1)` + at("3", `sfx(-1, 2)`), "44445555."},
		{"restarted, not doubled", `sfx(0)` + at("6", `sfx(0)`), "44445544445555."},
		{"no such sound", `sfx(3, 0) sfx(64, 0) sfx(30, 0) sfx(-7) sfx(0, 4)`, "666666."},
		{"arpeggio", `sfx(5)`, "44ee..66."},
		{"music repeats from begin", `music(0)`, "44ee..ee44ee..ee44"},
		{"music stops at its mark", `music(4)`, "666666..."},
		{"music ends at an empty pattern", `music(5)`, "44445555..."},
		{"a pattern of loops", `music(7)`, "44ee5544ee55"},
		{"music stopped", `music(7)` + at("3", `music(-1)`), "44e..."},
		{"music goes on under a sound", `music(5)` + at("1", `sfx(8, 0) poke(0x8200, 64 + 57)`), "46645555."},
		{"every channel reserved", `music(5, 0, 15) sfx(3)`, "44445555."},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := transcribe(listen(t, c.code, len(c.want))); got != c.want {
				t.Errorf("heard %s, want %s", got, c.want)
			}
		})
	}
}

func TestSfxPicksAChannel(t *testing.T) {
	for _, c := range []struct{ name, code, like string }{
		{"a silent channel", `music(7) sfx(3)`, `music(7) sfx(3, 0)`},
		{"the highest with music", `music(8) sfx(3)`, `music(8) sfx(3, 3)`},
		{"one not reserved", `music(8, 0, 12) sfx(3)`, `music(8) sfx(3, 1)`},
		{"the oldest", `sfx(6, 2)` + at("1", `sfx(7) sfx(2) sfx(0) sfx(3)`), `sfx(6, 2)` + at("1", `sfx(7, 3) sfx(2, 1) sfx(0, 0) sfx(3, 2)`)},
	} {
		got, want := slices.Concat(listen(t, c.code, 8)...), slices.Concat(listen(t, c.like, 8)...)
		if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 0.001 }) {
			t.Errorf("%s was not picked", c.name)
		}
	}
}

func TestEffects(t *testing.T) {
	heard := listen(t, `sfx(4)`, 210)
	for i, want := range []struct {
		name       string
		hz, volume float64 // a quarter of the way through the note
	}{{"plain", 440, 1}, {"slide", 550, 1}, {"drop", 660, 1}, {"fadein", 880, 0.25}, {"fadeout", 880, 0.75}, {"v3", 880, 3.0 / 7}} {
		tick := heard[i*30+7]
		if hz, v := frequency(tick), volume(tick); math.Abs(hz-want.hz) > 12 || math.Abs(v-want.volume) > 0.04 {
			t.Errorf("%s has %.0f Hz at volume %.2f, want %.0f at %.2f", want.name, hz, v, want.hz, want.volume)
		}
	}
	var semitones []float64
	for _, tick := range heard[180:] {
		semitones = append(semitones, 12*math.Log2(frequency(tick)/1760))
	}
	if low, high := slices.Min(semitones), slices.Max(semitones); math.Abs(low+0.5) > 0.1 || math.Abs(high-0.5) > 0.1 {
		t.Errorf("vibrato goes from %.2f to %.2f semitones", low, high)
	}
}

func TestMusicFades(t *testing.T) {
	heard := listen(t, `music(7, 500)`+at("40", `music(-1, 1000)`), 110)
	for tick, want := range map[int]float64{14: 0.5, 35: 1, 69: 0.5, 94: 0.09, 101: 0} {
		if got := volume(heard[tick]); math.Abs(got-want) > 0.05 {
			t.Errorf("tick %d has volume %.2f, want %.2f", tick, got, want)
		}
	}
}

func TestStealsAndStopsDoNotClick(t *testing.T) {
	samples := slices.Concat(listen(t, `function _update() sfx(rnd({6, 7, -1}), 0) end`, 200)...)
	for i := 1; i < len(samples); i++ {
		if step := math.Abs(samples[i] - samples[i-1]); step > 0.005 {
			t.Fatalf("a step of %.3f at sample %d", step, i)
		}
	}
	if slices.Max(samples) < 0.2 {
		t.Error("nothing played")
	}
}
