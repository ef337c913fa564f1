package audio

import (
	"math"

	"tty8/carts"
)

// Each of these registers has a bit for each channel in its low half, and another in its high half.
const (
	slowRegister    = 0x5f40 // half speed; an octave down
	reverbRegister  = 0x5f41
	distortRegister = 0x5f42
	dampenRegister  = 0x5f43
)

// A channel plays one track of the music, or a sound effect in its place.
type channel struct {
	effect, music playhead
	instrument    playhead // of the note that is playing, if that is a custom one
	noteStarted   bool     // a note has just begun
	skipsBlock    bool     // at half speed, the playheads do not advance in this block

	voice    voice
	echo     [4 * TickSamples]float64
	echoAt   int
	reverb   byte // the last note's setting, so that its echo dies away
	dampened float64
}

func (c *channel) activePlayhead() *playhead {
	if c.effect.playing() {
		return &c.effect
	}
	return &c.music
}

// tone returns what to play in this block.
func (c *channel) tone(m *Memory) (t tone) {
	const middle = 24 // the pitch at which an instrument plays as written
	h := c.activePlayhead()
	if !h.playing() {
		return t
	}
	note := h.note(h.index)
	t.hz, t.volume = h.pitchAndVolume()
	t.wave, t.filters = note.Wave, h.filters()
	if note.Wave < customWave {
		return t
	}

	n := int(note.Wave - customWave)
	if s := m.sound(n); s.isWaveform() {
		const bass = 1
		t.wave, t.waveform, t.filters = customWave, s, t.filters.with(s.filters())
		t.hz /= float64(1 + s[settingsOffset+1]&bass)
		return t
	}
	if note.Effect == carts.Drop { // on a custom instrument, drop only inverts whether it restarts
		t.hz = pitchHz[note.Pitch]
	}
	if c.noteStarted {
		changed := note.Pitch != h.previous.Pitch && note.Effect != carts.Slide || h.previous.Volume == 0
		if h.total == 0 || note.Wave != h.previous.Wave || !c.instrument.playing() && changed || changed != (note.Effect == carts.Drop) {
			c.instrument = m.play(n, 0)
		}
	}
	inner := &c.instrument
	if !inner.playing() {
		return tone{}
	}
	hz, volume := inner.pitchAndVolume()
	t.hz, t.volume = t.hz*hz/pitchHz[middle], t.volume*volume
	t.wave, t.filters = inner.note(inner.index).Wave%customWave, t.filters.with(inner.filters())
	return t
}

// render adds a block of channel n to mix, and advances the playheads.
func (c *channel) render(m *Memory, n int, musicVolume float64, mix *block) {
	switches := func(register int) (low, high bool) { return m[register]>>n&1 != 0, m[register]>>(n+4)&1 != 0 }
	level := func(register int, own byte) byte {
		switch low, high := switches(register); {
		case low:
			return 2
		case high:
			return max(own, 1)
		}
		return own
	}

	t := c.tone(m)
	if !c.effect.playing() {
		t.volume *= musicVolume
	}
	slow, low := switches(slowRegister)
	if slow || low {
		t.hz /= 2
	}
	if t.volume > 0 {
		c.reverb = t.filters.reverb
	}
	var out block
	c.voice.play(t, &out)
	if soft, hard := switches(distortRegister); soft || hard {
		for i, sample := range out {
			out[i] = math.Trunc(sample*8) / 8
		}
	}
	c.addEcho(level(reverbRegister, c.reverb), &out)
	c.dampen(level(dampenRegister, c.voice.filters.dampen), &out)
	for i, sample := range out {
		mix[i] += sample
	}

	c.skipsBlock = slow && !c.skipsBlock
	if c.skipsBlock {
		c.noteStarted = false
		return
	}
	c.instrument.advance()
	covered := c.effect.playing()
	effectStruck, musicStruck := c.effect.advance(), c.music.advance()
	c.noteStarted = effectStruck || musicStruck && !covered
}

// addEcho repeats the sound after 2 or 4 ticks, at half the volume.
func (c *channel) addEcho(setting byte, out *block) {
	if setting == 0 {
		if c.echoAt != 0 {
			clear(c.echo[:])
			c.echoAt = 0
		}
		return
	}
	delay := int(setting) * 2 * TickSamples
	for i := range out {
		c.echoAt = c.echoAt%delay + 1
		out[i] += flushDenormal(c.echo[c.echoAt-1] / 2)
		c.echo[c.echoAt-1] = out[i]
	}
}

// dampen is a low-pass filter, at about 2400 or 1000 Hz.
func (c *channel) dampen(setting byte, out *block) {
	if setting == 0 {
		c.dampened = out[blockSize-1]
		return
	}
	follow := [...]float64{1: 0.5, 2: 0.25}[setting]
	for i, sample := range out {
		c.dampened = flushDenormal(lerp(c.dampened, sample, follow))
		out[i] = c.dampened
	}
}

// flushDenormal rounds a tiny sample to zero, because processors are slow with denormal numbers.
func flushDenormal(sample float64) float64 {
	if math.Abs(sample) < 1e-6 {
		return 0
	}
	return sample
}
