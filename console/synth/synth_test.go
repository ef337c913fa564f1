package synth_test

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/synth"
)

const tick = console.SamplesPerTick

func loud(wave carts.Wave, hz float64) synth.Tone {
	return synth.Tone{Wave: wave, Hz: synth.Steady(hz), Volume: synth.Steady(1)}
}

// render plays each tone for so many samples on one voice.
func render(samples int, tones ...synth.Tone) []float64 {
	var voice synth.Voice
	mix := make([]float64, samples*len(tones))
	for i, tone := range tones {
		voice.Play(tone, mix[i*samples:][:samples])
	}
	return mix
}

func peak(mix []float64) float64 { return max(slices.Max(mix), -slices.Min(mix)) }

func rises(mix []float64) (n int) {
	for i := 1; i < len(mix); i++ {
		if mix[i-1] < 0 && mix[i] >= 0 {
			n++
		}
	}
	return n
}

// strength returns the amplitude of one frequency.
func strength(mix []float64, hz float64) float64 {
	var sum complex128
	for i, v := range mix {
		sum += cmplx.Rect(v, 2*math.Pi*hz*float64(i)/console.SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(mix))
}

func TestPitch(t *testing.T) {
	for _, wave := range []carts.Wave{carts.Square, carts.Triangle, carts.Saw} {
		for pitch, want := range map[float64]int{0: 65, 24: 262, 33: 440, 63: 2489} {
			got := rises(render(console.SampleRate, loud(wave, synth.Hz(pitch))))
			if got < want-1 || got > want+1 {
				t.Errorf("wave %d at pitch %v has %d Hz, want %d", wave, pitch, got, want)
			}
		}
	}
}

func TestHighNotesDoNotAlias(t *testing.T) {
	const hz, alias = 2000, console.SampleRate - 21*2000 // of the 21st harmonic
	for _, wave := range []carts.Wave{carts.Square, carts.Triangle, carts.Saw} {
		mix := render(console.SampleRate/10, loud(wave, hz), loud(wave, hz))[console.SampleRate/10:]
		if ratio := strength(mix, alias) / strength(mix, hz); ratio > 0.001 {
			t.Errorf("wave %d has an alias at %.0f dB", wave, 20*math.Log10(ratio))
		}
	}
}

func TestEnvelope(t *testing.T) {
	fading := loud(carts.Square, 2000)
	fading.Volume.To = 0
	mix := render(10*tick, fading)
	full := peak(render(tick, loud(carts.Square, 2000)))
	for i := 1; i < 10; i++ {
		if got, want := peak(mix[i*tick:][:tick])/full, 1-float64(i)/10; math.Abs(got-want) > 0.01 {
			t.Errorf("tick %d has volume %.3f, want %.1f", i, got, want)
		}
	}
}

func TestEveryWaveStartsAndEndsSoftly(t *testing.T) {
	for wave := range carts.Noise + 1 {
		mix := render(tick, loud(wave, 300), synth.Tone{})
		for i := range synth.RampSamples {
			limit := float64(i+1)/synth.RampSamples + 1e-9
			if math.Abs(mix[i]) > limit || math.Abs(mix[tick+synth.RampSamples-1-i]) > limit {
				t.Fatalf("wave %d is too loud %d samples from an end", wave, i)
			}
		}
		if body, tail := peak(mix[:tick]), peak(mix[tick+synth.RampSamples:]); body < 0.4 || tail != 0 {
			t.Errorf("wave %d peaks at %v, and at %v after its end", wave, body, tail)
		}
	}
}

// A low triangle and low noise have no steps of their own, so any step is a click.
func TestInterruptionsDoNotClick(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tones := make([]synth.Tone, 300)
	for i := range tones {
		tones[i] = []synth.Tone{loud(carts.Triangle, 70), loud(carts.Triangle, 190), loud(carts.Noise, 25), {}}[random.IntN(4)]
	}
	mix := render(tick, tones...)
	for i := 1; i < len(mix); i++ {
		if step := math.Abs(mix[i] - mix[i-1]); step > 0.03 {
			t.Fatalf("a step of %.3f at sample %d of tone %d", step, i%tick, i/tick)
		}
	}
	if !slices.Equal(mix, render(tick, tones...)) {
		t.Error("the same tones gave other samples")
	}
}

func TestVoicesInUnisonDoNotClip(t *testing.T) {
	for wave := range carts.Noise + 1 {
		for pitch := range carts.MaxPitch + 1 {
			mix, samples := make([]float64, tick), make([]console.Sample, tick)
			for range carts.Channels {
				new(synth.Voice).Play(loud(wave, synth.Hz(float64(pitch))), mix)
			}
			synth.Output(samples, mix, carts.Channels)
			for i, s := range samples {
				if math.Abs(float64(s[0])-mix[i]/carts.Channels*math.MaxInt16) > 1 || s[0] != s[1] {
					t.Fatalf("wave %d, pitch %d: %v came out as %v", wave, pitch, mix[i], s)
				}
			}
		}
	}
}
