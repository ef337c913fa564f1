// Package synth turns tones into samples. It knows nothing of notes or of any machine's memory.
//
// A [Voice] never jumps: its phase runs on through changes of pitch, and its level moves at a
// bounded rate. So whatever a sequencer asks of it, it does not click.
package synth

import (
	"math"

	"tty8/carts"
	"tty8/console"
	"tty8/lua/portable"
)

// RampSamples is how long a voice takes from silence to full volume, or back: 4 ms.
const RampSamples = console.SampleRate * 4 / 1000

// maxHz keeps the corrections at a wave's corners from overlapping.
const maxHz = console.SampleRate / 4

// Hz returns the frequency of a pitch, in semitones above C2.
func Hz(pitch float64) float64 { return float64(440 * portable.Exp2((pitch-33)/12)) }

// A Glide is a value that moves evenly during a tone.
type Glide struct{ From, To float64 }

// Steady returns the glide that stays at v.
func Steady(v float64) Glide { return Glide{v, v} }

// At returns the value at a fraction of the way.
func (g Glide) At(fraction float64) float64 { return g.From + float64((g.To-g.From)*fraction) }

// A Tone is what a voice plays during one stretch of samples. The zero Tone is silence.
type Tone struct {
	Wave   carts.Wave
	Hz     Glide
	Volume Glide // from 0 to 1
}

// A Voice plays one tone after another. The zero Voice is silent and ready.
type Voice struct {
	oscillator
	level float64
}

// Play adds a tone, with samples from -1 to 1, to all of mix.
func (v *Voice) Play(tone Tone, mix []float64) {
	const slew = 1.0 / RampSamples
	silent := tone.Volume == Glide{}
	perSample := 1 / float64(len(mix))
	for i := range mix {
		if v.level == 0 {
			if silent {
				return
			}
			v.wave = tone.Wave
		}
		// A wave that is no longer wanted fades out, at its own pitch, before the next comes in.
		target := 0.0
		if !silent && v.wave == tone.Wave {
			fraction := float64(i) * perSample
			target = tone.Volume.At(fraction)
			v.step = min(tone.Hz.At(fraction), maxHz) / console.SampleRate
		}
		v.level = min(max(target, v.level-slew), v.level+slew)
		mix[i] += float64(v.level * v.next())
	}
}

// Output writes a mix of so many voices to samples, at a level at which they cannot clip.
func Output(samples []console.Sample, mix []float64, voices int) {
	gain := math.MaxInt16 / float64(voices)
	for i, v := range mix {
		level := int16(v * gain)
		samples[i] = console.Sample{level, level}
	}
}
