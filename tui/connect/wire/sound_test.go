package wire

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/synth"
)

// chord returns a second of three voices.
func chord(wave carts.Wave) []console.Sample {
	mix := make([]float64, console.SampleRate)
	for _, pitch := range []float64{12, 28, 43} {
		new(synth.Voice).Play(synth.Tone{Wave: wave, Hz: synth.Steady(synth.Hz(pitch)), Volume: synth.Steady(0.7)}, mix)
	}
	samples := make([]console.Sample, len(mix))
	synth.Output(samples, mix, 4)
	return samples
}

func TestSoundKeepsToItsBudgetAndItsWave(t *testing.T) {
	const budget, header = 220, 16
	random := rand.New(rand.NewPCG(1, 2))
	stereo, noise := chord(carts.Triangle), make([]console.Sample, console.SampleRate)
	for i := range stereo {
		stereo[i][1] = 0
		level := int16(random.Uint32())
		noise[i] = console.Sample{level, level}
	}
	for name, c := range map[string]struct {
		samples  []console.Sample
		decibels float64
		bytes    int
	}{
		"triangles": {chord(carts.Triangle), 45, budget}, "squares": {chord(carts.Square), 45, budget}, "saws": {chord(carts.Saw), 45, budget},
		"left only": {stereo, 20, budget * 3 / 2}, "noise": {noise, 3, budget},
	} {
		var e SoundEncoder
		var signal, fault float64
		for block := range slices.Chunk(c.samples, MaxBlock) {
			payload := e.Append(nil, 3, block, budget)
			track, got, err := ParseSound(payload, nil)
			if err != nil || track != 3 || len(got) != len(block) || len(payload) > c.bytes+header {
				t.Fatalf("%s: track %d, %d samples in %d bytes, %v", name, track, len(got), len(payload), err)
			}
			for i, sample := range block {
				for side, want := range sample {
					signal += math.Pow(float64(want), 2)
					fault += math.Pow(float64(got[i][side])-float64(want), 2)
				}
			}
		}
		decibels := 10 * math.Log10(signal/fault)
		t.Logf("%s: %.0f dB", name, decibels)
		if decibels < c.decibels {
			t.Errorf("%s: the signal is only %.0f dB above the error", name, decibels)
		}
	}
}

func TestSilenceIsSmallAndExact(t *testing.T) {
	silence := make([]console.Sample, MaxBlock)
	payload := new(SoundEncoder).Append(nil, 0, silence, 220)
	if _, got, _ := ParseSound(payload, nil); len(payload) > 12 || !slices.Equal(got, silence) {
		t.Errorf("%d bytes gave %v", len(payload), got)
	}
}

func FuzzSound(f *testing.F) {
	f.Add(new(SoundEncoder).Append(nil, 1, []console.Sample{{9000, -9000}, {-32768, 32767}, {5, 5}}, 50))
	f.Fuzz(func(t *testing.T, payload []byte) {
		if track, samples, _ := ParseSound(payload, nil); track >= Tracks || len(samples) > MaxBlock {
			t.Fatalf("track %d has %d samples", track, len(samples))
		}
	})
}
