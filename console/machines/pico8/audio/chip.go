// Package audio is PICO-8's sound: four channels that play the sounds and music in its memory.
//
// It works at PICO-8's own sample rate, in blocks of a third of a tick. A tick here is the unit of
// a sound's speed, about 1/120 s.
package audio

import (
	"math"
	"slices"

	"tty8/carts"
	"tty8/console"
)

// The rate of samples, and how many of them make a tick.
const (
	Rate        = console.SampleRate / 2
	TickSamples = 183
)

const (
	blocksPerTick = 3
	blockSize     = TickSamples / blocksPerTick

	pauseRegister = 0x5f2f
	maxQueued     = 2048 // samples from serial, which play at a quarter of Rate
)

type block [blockSize]float64

// Memory is the machine's memory, which holds the sounds and the music.
type Memory [0x10000]byte

// A Chip is the four channels, the music and the queue of raw samples.
type Chip struct {
	memory   *Memory
	channels [carts.Channels]channel
	song     song

	queue      []byte
	queuePhase int
	queueLevel float64

	mixed block
	used  int // output samples taken from mixed: two for each of its own
	last  float64
}

// New returns a silent chip.
func New(memory *Memory) *Chip { return &Chip{memory: memory, used: 2 * blockSize} }

// Reset stops everything.
func (c *Chip) Reset() {
	c.PlayMusic(-1, 0, 0)
	c.PlaySound(-1, -1, 0, 0)
	c.queue = nil
}

// PlaySound implements sfx. It returns the channel that it used, or -1.
func (c *Chip) PlaySound(n, channel, first, count int) int {
	const stop, release, anyChannel, stopEverywhere = -1, -2, -1, -2
	if n < release || n >= carts.MaxSounds || channel < stopEverywhere || channel >= carts.Channels {
		return -1
	}
	for i := range c.channels {
		switch ch := &c.channels[i]; {
		case channel >= 0 && channel != i:
		case n == release:
			ch.effect.released = true
		case n == stop:
			ch.effect = (playhead{})
			if channel >= 0 {
				ch.music = playhead{}
			}
		case ch.effect.number == n: // a sound never plays over itself
			ch.effect = playhead{}
		}
	}
	if channel == anyChannel {
		channel = c.pickChannel()
	}
	if n < 0 || channel < 0 {
		return -1
	}
	ch := &c.channels[channel]
	ch.effect, ch.noteStarted = c.memory.play(n, min(max(first, 0), carts.MaxNotes-1)), true
	ch.effect.left = max(count, 0)
	return channel
}

// pickChannel picks a silent channel, else one with only music, else the one whose sound is oldest.
// It returns -1 if all are reserved.
func (c *Chip) pickChannel() int {
	best, bestScore := -1, -1
	for i := range c.channels {
		ch, score := &c.channels[i], math.MaxInt
		if ch.effect.playing() {
			score = ch.effect.total
		} else if ch.music.playing() {
			score--
		}
		if c.song.reserved>>i&1 == 0 && score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// Channel returns the sound and the note that a channel is playing; -1 for none.
func (c *Chip) Channel(n int) (sound, note int) {
	if h := c.channels[n].activePlayhead(); h.playing() {
		return h.number, h.index
	}
	return -1, -1
}

// Queue adds unsigned samples to be played after the last, and returns how many it had room for.
func (c *Chip) Queue(samples []byte) int {
	samples = samples[:min(len(samples), maxQueued-len(c.queue))]
	c.queue = append(c.queue, samples...)
	return len(samples)
}

// Queued returns how many samples are waiting.
func (c *Chip) Queued() int { return len(c.queue) }

// Mix overwrites samples with what comes next.
func (c *Chip) Mix(samples []console.Sample) {
	const gain = 0.6 * math.MaxInt16
	for i := range samples {
		if c.used == 2*blockSize {
			c.renderBlock()
		}
		next := c.mixed[c.used/2]
		level := int16(min(max(int((c.last+next)/2*gain), -math.MaxInt16), math.MaxInt16))
		samples[i], c.last = console.Sample{level, level}, next
		c.used++
	}
}

func (c *Chip) renderBlock() {
	c.mixed, c.used = block{}, 0
	if c.memory[pauseRegister] == 1 {
		return
	}
	for i := range c.channels {
		c.channels[i].render(c.memory, i, c.song.volume, &c.mixed)
	}
	c.advanceMusic()
	c.renderQueue()
}

func (c *Chip) renderQueue() {
	const stretch = 4
	if len(c.queue) == 0 && c.queueLevel == 0 {
		return
	}
	played := 0
	for i := range c.mixed {
		target := 0.0
		if played < len(c.queue) {
			target = (float64(c.queue[played]) - 128) / 256
			c.queuePhase = (c.queuePhase + 1) % stretch
			if c.queuePhase == 0 {
				played++
			}
		}
		c.queueLevel = flushDenormal(lerp(c.queueLevel, target, 0.5))
		c.mixed[i] += c.queueLevel
	}
	c.queue = slices.Delete(c.queue, 0, played)
}
