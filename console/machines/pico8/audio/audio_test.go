package audio

import (
	"math"
	"slices"
	"testing"
	"time"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/console"
)

const a440 = 33

// tick is how many of the console's samples one of PICO-8's ticks takes.
const tick = 2 * TickSamples

func note(pitch uint8, wave carts.Wave, effect carts.Effect) carts.Note {
	return carts.Note{Pitch: pitch, Wave: wave, Volume: 7, Effect: effect}
}

func chipOf(music []carts.Pattern, sounds ...carts.Sound) *Chip {
	var m Memory
	copy(m[:], p8file.ROM(&carts.Cart{Sounds: sounds, Music: music}))
	return New(&m)
}

func (c *Chip) render(ticks int) []console.Sample {
	samples := make([]console.Sample, ticks*tick)
	c.Mix(samples)
	return samples
}

func heard(s carts.Sound, ticks int) []console.Sample {
	c := chipOf(nil, s)
	c.PlaySound(0, 0, 0, 0)
	return c.render(ticks)
}

func loudness(samples []console.Sample) (sum float64) {
	for _, s := range samples {
		sum += float64(s[0]) * float64(s[0])
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// strength is how much of a frequency there is.
func strength(samples []console.Sample, hz float64) float64 {
	var x, y float64
	for i, s := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / console.SampleRate)
		x, y = x+float64(s[0])*cos, y+float64(s[0])*sin
	}
	return math.Hypot(x, y) / float64(len(samples))
}

// wantPitch checks that hz is stronger than a semitone to either side, and than the octave below.
func wantPitch(t *testing.T, samples []console.Sample, hz float64) {
	t.Helper()
	for _, other := range []float64{hz / 2, hz * 0.944, hz * 1.059} {
		if strength(samples, hz) < 2*strength(samples, other) {
			t.Errorf("%.0f Hz does not stand out from %.0f Hz", hz, other)
		}
	}
}

func TestEveryInstrumentIsInTune(t *testing.T) {
	for wave := range customWave {
		for _, filters := range []uint8{0, 4} {
			samples := heard(carts.Sound{Speed: 20, Filters: filters, Notes: []carts.Note{note(a440, wave, 0)}}, 20)
			if level := loudness(samples); level < 1500 || level > 8000 {
				t.Errorf("wave %d has the level %.0f", wave, level)
			}
			if wave != noiseWave {
				wantPitch(t, samples, 440)
			}
		}
	}
}

func TestLength(t *testing.T) {
	four := slices.Repeat([]carts.Note{note(a440, squareWave, 0)}, 4)
	for name, c := range map[string]struct {
		sound        carts.Sound
		first, count int
		ticks        int
	}{
		"whole":       {sound: carts.Sound{Speed: 5, Notes: four}, ticks: 20},
		"with length": {sound: carts.Sound{Speed: 5, LoopStart: 3, Notes: four}, ticks: 15},
		"a part":      {carts.Sound{Speed: 5, Notes: four}, 1, 2, 10},
		"looping":     {sound: carts.Sound{Speed: 5, LoopStart: 1, LoopEnd: 2, Notes: four}, ticks: 50},
	} {
		chip := chipOf(nil, c.sound)
		chip.PlaySound(0, 0, c.first, c.count)
		samples := chip.render(50)
		for samples[len(samples)-1][0] == 0 {
			samples = samples[:len(samples)-1]
		}
		if len(samples)/tick != c.ticks {
			t.Errorf("%s lasts %d ticks, want %d", name, len(samples)/tick, c.ticks)
		}
	}
}

func TestEffects(t *testing.T) {
	play := func(notes ...carts.Note) []console.Sample { return heard(carts.Sound{Speed: 64, Notes: notes}, 128) }
	part := func(samples []console.Sample, from, to int) []console.Sample { return samples[from*tick : to*tick] }
	full := loudness(part(play(note(a440, triangleWave, 0)), 0, 64))
	for effect, want := range map[carts.Effect]float64{carts.FadeIn: 0.25, carts.FadeOut: 0.75} {
		if got := loudness(part(play(note(a440, triangleWave, effect)), 14, 18)) / full; math.Abs(got-want) > 0.03 {
			t.Errorf("a quarter through effect %d the level is %.2f", effect, got)
		}
	}
	wantPitch(t, part(play(note(a440+12, triangleWave, carts.Drop)), 30, 34), 440)
	wantPitch(t, part(play(note(a440, triangleWave, 0), note(a440+12, triangleWave, carts.Slide)), 94, 98), 660)
	chord := play(note(a440, triangleWave, carts.SlowArpeggio), note(a440+12, 0, 0), note(a440-12, 0, 0))
	for i, hz := range []float64{440, 880, 220} {
		wantPitch(t, part(chord, 8*i, 8*i+8), hz)
	}
	if shaken := part(play(note(a440, triangleWave, carts.Vibrato)), 0, 64); strength(shaken, 447.5) < strength(shaken, 440)/2 {
		t.Error("vibrato has no side band")
	}
}

func TestFilters(t *testing.T) {
	const detune, reverb, dampen = 8, 24, 72
	play := func(filters uint8) []console.Sample {
		return heard(carts.Sound{Speed: 20, Filters: filters, Notes: []carts.Note{note(a440, squareWave, 0)}}, 24)
	}
	plain := play(0)
	if strength(play(2*dampen), 7*440) > strength(plain, 7*440)/2 {
		t.Error("dampen leaves the high harmonics")
	}
	if loudness(plain[21*tick:]) != 0 || loudness(play(2 * reverb)[21*tick:]) < 1000 {
		t.Error("reverb makes no echo, or there is one without it")
	}
	if strength(play(2*detune), 884) < 10*strength(plain, 884) {
		t.Error("detune adds no voice an octave up")
	}
}

func TestCustomInstruments(t *testing.T) {
	const c2 = 24
	fifth := carts.Sound{Speed: 10, Notes: []carts.Note{note(c2, triangleWave, 0), note(c2+7, triangleWave, 0)}}
	chip := chipOf(nil, fifth, carts.Sound{Speed: 20, Notes: []carts.Note{note(a440, customWave, 0), note(a440+12, customWave, 0)}})
	chip.PlaySound(1, 0, 0, 0)
	for _, hz := range []float64{440, 659.3, 880, 1318.5} {
		wantPitch(t, chip.render(10), hz)
	}

	waveform := chip.memory.sound(0)
	*waveform = sound{settingsOffset + 2: 0x80}
	for i := range settingsOffset {
		waveform[i] = byte(int8(100 * math.Sin(4*math.Pi*float64(i)/settingsOffset)))
	}
	chip.PlaySound(1, 0, 0, 0)
	wantPitch(t, chip.render(20), 880)
}

func TestMusic(t *testing.T) {
	pattern := func(marks carts.Marks, sounds ...int) (p carts.Pattern) {
		for i, n := range sounds {
			p.Tracks[i] = carts.TrackOf(n)
		}
		p.Marks = marks
		return p
	}
	drone := carts.Sound{Speed: 9, LoopEnd: 1, Notes: []carts.Note{note(a440, triangleWave, 0)}}
	chip := chipOf([]carts.Pattern{pattern(0, 0, 1), pattern(carts.Begin, 0, 1), pattern(carts.Repeat, 0, 1), pattern(carts.Stop, 1)},
		drone, carts.Sound{Speed: 1})

	chip.PlayMusic(0, 0, 0b0101)
	for played, want := range []int{0, 1, 2, 1, 2} {
		if got := chip.Music(); got != (Position{want, played, 0}) {
			t.Fatalf("the music is at %+v, want pattern %d", got, want)
		}
		chip.render(carts.MaxNotes)
	}
	if first, second := chip.PlaySound(1, -1, 0, 0), chip.PlaySound(0, -1, 0, 0); first != 3 || second != 1 {
		t.Errorf("sounds took channels %d and %d", first, second)
	}
	chip.PlaySound(-1, -1, 0, 0)

	full := loudness(chip.render(10))
	chip.PlayMusic(-1, time.Second, 0)
	if half := loudness(chip.render(65)[55*tick:]) / full; math.Abs(half-0.5) > 0.05 {
		t.Errorf("half way through a fade the level is %.2f", half)
	}
	chip.render(60)
	if chip.Music().Pattern != -1 {
		t.Error("the music outlasts its fade")
	}
	chip.PlayMusic(3, 0, 0)
	chip.render(carts.MaxNotes)
	if chip.Music().Pattern != -1 {
		t.Error("the music goes on after a stop mark")
	}
}

func TestQueuedSamplesPlay(t *testing.T) {
	chip, wave := chipOf(nil), make([]byte, 3000)
	for i := range wave {
		wave[i] = byte(128 + 100*math.Sin(2*math.Pi*440*float64(i)/(Rate/4.0)))
	}
	if n := chip.Queue(wave); n != maxQueued {
		t.Errorf("it queued %d samples", n)
	}
	wantPitch(t, chip.render(20), 440)
}

func FuzzAnyMemoryPlays(f *testing.F) {
	f.Add([]byte("\xff\x80\x7f\x01\x02"), "12s4l01x6c#5.e-")
	f.Fuzz(func(t *testing.T, data []byte, score string) {
		var m Memory
		for i := p8file.MusicAddress; i < 0x6000 && len(data) > 0; i++ {
			m[i] = data[i%len(data)]
		}
		chip := New(&m)
		chip.PlayMusic(0, 0, 0)
		chip.PlayScore(score)
		chip.render(40)
		if math.IsNaN(chip.last) {
			t.Error("the mix is not a number")
		}
	})
}
