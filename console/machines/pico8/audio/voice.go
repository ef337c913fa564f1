package audio

import (
	"math"
	"math/rand/v2"

	"tty8/carts"
)

// The instruments. Waves from customWave play one of the first eight sounds.
const (
	triangleWave carts.Wave = iota
	tiltedWave
	sawWave
	squareWave
	pulseWave
	organWave
	noiseWave
	phaserWave
	customWave
)

// A tone is what a channel plays during one block.
type tone struct {
	timbre
	hz, volume float64
}

type timbre struct {
	wave     carts.Wave
	waveform *sound // for customWave
	filters  filters
}

// A voice turns tones into samples. Its phase is continuous and its level ramps, so it does not click.
type voice struct {
	timbre
	step, level   float64
	phase, second float64 // in cycles; the second is for the phaser
	detuned       float64
	noise         float64
	random        rand.PCG
}

// detunings are the second voice's pitch, by instrument, for each of the two settings.
var detunings = [...][2]float64{
	triangleWave: {0.75, 1.5},
	tiltedWave:   {200.0 / 199, 400.0 / 199},
	sawWave:      {200.0 / 199, 400.0 / 199},
	squareWave:   {200.0 / 199, 400.0 / 199},
	pulseWave:    {200.0 / 199, 400.0 / 199},
	organWave:    {200.0 / 199, 800.0 / 199},
	phaserWave:   {49.0 / 50, 400.0 / 199},
	customWave:   {200.0 / 199, 400.0 / 199},
}

// play adds a block of a tone. A timbre that is no longer wanted fades out under the new one.
func (v *voice) play(t tone, out *block) {
	if t.volume > 0 && t.timbre != v.timbre {
		old := *v
		old.glide(0, out)
		v.timbre, v.level = t.timbre, 0
	}
	if t.volume > 0 {
		v.step = t.hz / Rate
	}
	v.glide(t.volume, out)
}

func (v *voice) glide(target float64, out *block) {
	if v.level == 0 && target == 0 {
		return
	}
	rise := float64((target - v.level) / blockSize)
	for i := range out {
		v.level += rise
		out[i] += float64(v.level * v.next())
	}
	v.level = target
}

func (v *voice) next() float64 {
	if v.wave == noiseWave {
		return v.nextNoise()
	}
	v.phase = fraction(v.phase + v.step)
	sample := v.shape(v.phase)
	if v.wave == phaserWave {
		v.second = fraction(v.second + v.step*109/110)
		sample += triangle(v.second) / 6
	}
	if detune := v.filters.detune; detune > 0 {
		v.detuned = fraction(v.detuned + float64(v.step*detunings[v.wave][detune-1]))
		sample += float64(v.shape(v.detuned) / 2)
	}
	return sample
}

// nextNoise is white noise, dulled the more the lower its pitch.
func (v *voice) nextNoise() float64 {
	white := float64(int64(v.random.Uint64())) / math.MaxInt64
	brightness := float64(8.86 * v.step)
	switch {
	case v.filters.white:
		return white / 3
	case v.filters.buzz:
		brightness = float64(brightness / 8)
	}
	v.noise = (v.noise + float64(brightness*white)) / (1 + brightness)
	return v.noise * min(0.55/math.Sqrt(brightness+0.01), 3)
}

// triangle runs from -1 up to 1 and back.
func triangle(phase float64) float64 { return 1 - math.Abs(float64(4*phase)-2) }

// ramp is a triangle whose peak is at a phase.
func ramp(phase, peak float64) float64 {
	if phase < peak {
		return float64(2*phase/peak) - 1
	}
	return float64(2*(1-phase)/(1-peak)) - 1
}

func pulse(phase, width float64) float64 {
	if phase < width {
		return 0.25
	}
	return -0.25
}

// shape returns the wave at a phase, from -0.5 to 0.5.
func (t *timbre) shape(phase float64) float64 {
	buzz := 0.0
	if t.filters.buzz {
		buzz = 1
	}
	switch t.wave {
	case triangleWave:
		return lerp(triangle(phase), ramp(phase, 0.875), buzz/4) / 2
	case tiltedWave:
		return ramp(phase, 0.875+float64(0.1*buzz)) / 2
	case sawWave:
		return 0.653 * lerp(fraction(phase+0.5)-0.5, fraction(2*phase)-0.5, buzz/5)
	case squareWave:
		return pulse(phase, 0.5-float64(0.1*buzz))
	case pulseWave:
		return pulse(phase, 0.316-float64(0.061*buzz))
	case organWave:
		if phase < 0.5 {
			return min(float64(triangle(2*phase)*(1+buzz))+buzz, 1) / 3
		}
		return (2*triangle(2*phase-1) - 1) / 9
	case phaserWave:
		return triangle(phase)/3 + buzz*triangle(fraction(2*phase+0.5))/24
	}
	at := float64(phase * settingsOffset)
	here, next := int8(t.waveform[int(at)]), int8(t.waveform[(int(at)+1)%settingsOffset])
	return lerp(float64(here), float64(next), fraction(at)) / 256
}
