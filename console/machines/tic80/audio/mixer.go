package audio

import (
	"bytes"
	"math"

	"tty8/console"
)

// The chip counts time in the cycles of its clock.
const (
	clockRate    = 255 << 13
	sampleCycles = float64(clockRate) / console.SampleRate
	waveSteps    = 2 * waveSize
)

type mixer struct {
	oscillators [Channels]oscillator
	offset      [2]float64 // the DC offset of each side, which is subtracted
}

// An oscillator steps through a wave, or through a shift register for noise.
type oscillator struct {
	phase int
	level float64 // from 0 to 1
	left  float64 // cycles until the next step
}

// Mix overwrites samples with a tick of what the registers hold.
func (c *Chip) Mix(samples []console.Sample) {
	if len(samples) == 0 {
		return
	}
	if c.isSilent() {
		clear(samples)
		return
	}
	var mix [console.SamplesPerTick][2]float64
	for channel := range c.mixer.oscillators {
		register, stereo := c.register(channel), c.memory[stereoAddress+channel]
		if volume := float64(register[1]>>4) / (MaxVolume * MaxVolume); volume > 0 {
			c.mixer.oscillators[channel].play(register, volume*float64(stereo&0xf), volume*float64(stereo>>4), mix[:])
		}
	}
	const gain, settling = math.MaxInt16 / (Channels + 1), 1.0 / 512
	for i := range samples {
		pcm := float64(c.memory[pcmAddress+i*pcmSize/len(samples)]) / 0xff
		for side := range samples[i] {
			level := mix[i][side] + pcm - c.mixer.offset[side]
			c.mixer.offset[side] += float64(level * settling)
			samples[i][side] = int16(level * gain)
		}
	}
	for side, offset := range c.mixer.offset {
		if offset < 1e-9 { // processors are slow with denormal numbers
			c.mixer.offset[side] = 0
		}
	}
}

// isSilent reports whether nothing plays, and the last sound has died away.
func (c *Chip) isSilent() bool {
	for channel := range Channels {
		if c.register(channel)[1]>>4 != 0 {
			return false
		}
	}
	return c.mixer.offset == [2]float64{} && [pcmSize]byte(c.memory[pcmAddress:]) == [pcmSize]byte{}
}

// play adds to each sample the mean of the wave during it, which keeps high notes from aliasing much.
func (o *oscillator) play(register []byte, left, right float64, mix [][2]float64) {
	frequency, wave := int(register[0])|int(register[1]&0xf)<<8, register[2:]
	noisy := (wave[0] == 0 || wave[0] == 0xff) && bytes.Count(wave, wave[:1]) == waveSize
	steps, taps := frequency*waveSteps, 0
	if noisy {
		steps, taps = steps/2, 0x12000
		if wave[0] != 0 {
			taps = 0x14 // a short sequence, which buzzes
		}
	}
	period := float64(min(max(clockRate/max(steps, 1)-1, 10), 4096))
	for i := range mix {
		sum, rest := 0.0, sampleCycles
		for o.left < rest {
			sum, rest, o.left = sum+float64(o.level*o.left), rest-o.left, period
			if noisy {
				o.phase = max(o.phase, 1)
				o.phase = o.phase&1*taps ^ o.phase>>1
				o.level = float64(o.phase & 1)
			} else {
				o.phase = (o.phase + 1) % waveSteps
				o.level = float64(wave[o.phase/2]>>(o.phase%2*4)&0xf) / MaxVolume
			}
		}
		o.left -= rest
		mean := (sum + float64(o.level*rest)) / sampleCycles
		mix[i][0] += float64(mean * left)
		mix[i][1] += float64(mean * right)
	}
}
