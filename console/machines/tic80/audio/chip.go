// Package audio is TIC-80's sound chip. Each tick its sequencer plays sounds and music into four
// channels' registers, which a cart may then read or overwrite, and samples are made from those.
package audio

import (
	"math"

	"tty8/lua/portable"
)

// Memory is the machine's memory, which holds the chip's sounds and registers.
type Memory [96 << 10]byte

// Addresses.
const (
	positionsAddress = 0xff8c
	registersAddress = 0xff9c
	WavesAddress     = 0xffe4
	SoundsAddress    = 0x100e4
	PatternsAddress  = 0x11164
	TracksAddress    = 0x13e64
	musicAddress     = 0x13ffc
	stereoAddress    = 0x14000
	pcmAddress       = 0x14e24
)

// Ranges.
const (
	Channels  = 4
	Sounds    = 64
	Tracks    = 8
	MaxVolume = 15
	maxPitch  = 103
)

// Sizes in bytes. A register is a 12-bit frequency, a volume and a wave.
const (
	waveSize     = 16
	registerSize = 2 + waveSize
	pcmSize      = 128
)

// A sound is steps of two bytes, two bytes of settings, and a loop for each envelope.
const (
	soundSteps    = 30
	soundSettings = 2 * soundSteps
	soundLoops    = soundSettings + 2
	soundSize     = soundLoops + envelopes
)

// The envelopes of a sound.
const (
	waveEnvelope = iota
	volumeEnvelope
	chordEnvelope
	pitchEnvelope
	envelopes
)

// A Note is a sound being played.
type Note struct {
	Sound  int     // negative for none
	Pitch  int     // semitones: 57 is 440 Hz
	Ticks  int     // until it stops; negative for never
	Speed  int     // -4 to 3
	Volume [2]byte // left and right
	age    int     // in ticks
}

// A Chip is the sequencer and the synthesiser.
type Chip struct {
	memory  *Memory
	effects [Channels]Note
	music   music
	mixer   mixer
}

// New returns a silent chip.
func New(memory *Memory) *Chip {
	c := &Chip{memory: memory}
	for channel := range Channels {
		c.Play(channel, Note{Sound: -1})
	}
	c.StopMusic()
	return c
}

func (c *Chip) sound(n int) []byte { return c.memory[SoundsAddress+n*soundSize:][:soundSize] }
func (c *Chip) register(n int) []byte {
	return c.memory[registersAddress+n*registerSize:][:registerSize]
}
func (c *Chip) positions(n int) *[4]byte { return (*[4]byte)(c.memory[positionsAddress+n*envelopes:]) }

// NoteOf returns sound n at its own pitch and speed, at full volume and without end.
func (c *Chip) NoteOf(n int) Note {
	note := Note{Sound: n, Ticks: -1, Volume: [2]byte{MaxVolume, MaxVolume}}
	if n >= 0 {
		settings := c.sound(n)[soundSettings:]
		note.Pitch, note.Speed = int(settings[0]&7)*12+int(settings[1]&0xf), int(int8(settings[0]<<1)>>5)
	}
	return note
}

// Play starts a note on a channel, where it is heard in place of the music.
func (c *Chip) Play(channel int, note Note) {
	c.effects[channel] = note
	*c.positions(channel) = idle()
}

// idle returns the envelopes' positions on a silent channel.
func idle() [envelopes]byte { return [...]byte{0xff, 0xff, 0xff, 0xff} }

// Silence clears the registers, until the next step.
func (c *Chip) Silence() {
	clear(c.memory[registersAddress:WavesAddress])
	clear(c.memory[pcmAddress:][:pcmSize])
}

// Step fills the registers for a new tick.
func (c *Chip) Step() {
	c.Silence()
	copy(c.memory[stereoAddress:], "\xff\xff\xff\xff")
	c.stepMusic()
	for channel := range c.effects {
		if note := &c.effects[channel]; note.Sound >= 0 {
			*c.positions(channel) = c.stepNote(channel, note, note.Pitch, 0)
		}
	}
}

// stepNote fills a channel's register for one tick of a note, detuned by some hertz. It returns the
// position of each envelope.
func (c *Chip) stepNote(channel int, note *Note, pitch, detune int) (at [envelopes]byte) {
	if note.Ticks > 0 {
		note.Ticks--
	}
	if note.Ticks == 0 {
		return idle()
	}
	sound, step := c.sound(note.Sound), note.age*(1+note.Speed)
	if note.Speed < 0 {
		step = note.age / (1 - note.Speed)
	}
	note.age++
	for i := range at {
		at[i] = byte(looped(step, sound[soundLoops+i]))
	}
	volume := MaxVolume - sound[2*at[volumeEnvelope]]&0xf
	if volume == 0 {
		return at
	}
	const coarse, downwards, muteLeft = 0x08, 0x80, 0x10
	chord, bend := int(sound[2*at[chordEnvelope]+1]&0xf), int(int8(sound[2*at[pitchEnvelope]+1])>>4)
	if sound[soundSettings]&downwards != 0 {
		chord = -chord
	}
	if sound[soundSettings]&coarse != 0 {
		bend *= 16
	}
	frequency, register := hertz(pitch+chord)+bend+detune, c.register(channel)
	register[0], register[1] = byte(frequency), byte(frequency>>8)&0xf|volume<<4
	copy(register[2:], c.memory[WavesAddress+int(sound[2*at[waveEnvelope]]>>4)*waveSize:])
	var stereo byte
	for side, level := range note.Volume {
		if sound[soundSettings+1]&(muteLeft<<side) == 0 {
			stereo |= level << (4 * side)
		}
	}
	c.memory[stereoAddress+channel] = stereo
	return at
}

// looped returns where an envelope is after so many steps. Without a loop it stays at its end.
func looped(step int, loop byte) int {
	start, size := int(loop&0xf), int(loop>>4)
	if size == 0 || step < start {
		return min(step, soundSteps-1)
	}
	return start + (step-start)%size
}

func hertz(pitch int) int {
	return int(math.Round(440 * portable.Exp2(float64(min(max(pitch, 0), maxPitch)-57)/12)))
}
