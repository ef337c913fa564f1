package synth

import (
	"math"
	"math/rand/v2"

	"tty8/carts"
)

// The peaks of the waves, chosen so that they sound about equally loud.
const (
	squarePeak   = 0.5
	trianglePeak = 1.0
	sawPeak      = 0.7
	noisePeak    = 0.9
)

// noisePerCycle is how many random levels noise passes through in one cycle of its pitch.
const noisePerCycle = 16

// An oscillator generates a wave. It smooths steps and corners with polyBLEP and polyBLAMP, because
// their harmonics above half the sample rate would alias.
type oscillator struct {
	wave        carts.Wave
	phase, step float64 // in cycles

	random rand.PCG
	noise  Glide
}

func (o *oscillator) next() float64 {
	if o.wave == carts.Noise {
		return noisePeak * o.nextNoise()
	}
	o.phase += o.step
	if o.phase >= 1 {
		o.phase--
	}
	opposite := o.phase + 0.5
	if opposite >= 1 {
		opposite--
	}
	switch o.wave {
	case carts.Triangle:
		return trianglePeak * (1 - float64(4*math.Abs(o.phase-0.5)) + float64(8*o.step*(o.corner(o.phase)-o.corner(opposite))))
	case carts.Saw:
		return sawPeak * o.saw(o.phase)
	}
	return squarePeak * (o.saw(opposite) - o.saw(o.phase))
}

func (o *oscillator) nextNoise() float64 {
	o.phase += min(o.step*noisePerCycle, 1)
	if o.phase >= 1 {
		o.phase--
		o.noise = Glide{o.noise.To, float64(int64(o.random.Uint64())) / math.MaxInt64}
	}
	return o.noise.At(o.phase)
}

// saw rises from -1 to 1 in a cycle, and takes two samples to fall.
func (o *oscillator) saw(phase float64) float64 {
	near := o.nearness(phase)
	return 2*phase - 1 + math.Copysign(near*near, 0.5-phase)
}

// corner is the polyBLAMP correction for a rise in slope of 1 a sample at the start of the cycle.
func (o *oscillator) corner(phase float64) float64 {
	near := o.nearness(phase)
	return near * near * near / 6
}

// nearness is 1 at the start of a cycle, and falls to 0 one sample away on either side.
func (o *oscillator) nearness(phase float64) float64 {
	distance := 0.5 - math.Abs(phase-0.5)
	if distance >= o.step {
		return 0
	}
	return 1 - distance/o.step
}
