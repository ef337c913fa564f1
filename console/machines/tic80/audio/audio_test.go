package audio

// The addresses and expected values in this file are worked out from TIC-80's memory map and its
// src/core/sound.c, and so do not use this package's constants.

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"tty8/console"
)

const (
	sound0 = 0x100e4 // 30 steps of two bytes, two bytes of settings, and four loops
	track0 = 0x13e64 // 16 frames of three bytes, then tempo, rows and speed
	a3, a4 = 45, 57  // 220 and 440 Hz
)

// A pokes is bytes to write to memory, by address.
type pokes map[int][]byte

func newChip(changes pokes) *Chip {
	memory := new(Memory)
	for address, data := range changes {
		copy(memory[address:], data)
	}
	return New(memory)
}

func hz(m *Memory) int     { return int(m[0xff9c]) | int(m[0xff9d]&0xf)<<8 }
func volume(m *Memory) int { return int(m[0xff9d] >> 4) }
func wave(m *Memory) int   { return int(m[0xff9e]) }
func stereo(m *Memory) int { return int(m[0x14000]) }

// position returns the music's frame times 100 plus its row, or -1 if it has stopped.
func position(m *Memory) int {
	if m[0x13ffc] == 0xff {
		return -1
	}
	return 100*int(m[0x13ffd]) + int(m[0x13ffe])
}

// expect compares a reading after each of the next ticks.
func expect(t *testing.T, c *Chip, read func(*Memory) int, want ...int) {
	t.Helper()
	got := make([]int, len(want))
	for i := range got {
		c.Step()
		got[i] = read(c.memory)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPitches(t *testing.T) {
	for pitch, want := range map[int]int{-5: 16, 0: 16, 4: 21, 48: 262, a4: 440, 69: 880, 95: 3951, 200: 6272 & 0xfff} {
		c := newChip(nil)
		c.Play(0, Note{Pitch: pitch, Ticks: -1})
		expect(t, c, hz, want)
	}
}

func TestSounds(t *testing.T) {
	fading := []byte{0, 0, 1, 0, 2, 0, 3, 0, 4, 0} // a volume is stored as 15 minus itself
	const octave4, noteA = 4, 9
	for _, c := range []struct {
		name     string
		steps    []byte
		settings [6]byte
		read     func(*Memory) int
		want     []int
	}{
		{"volume", fading, [6]byte{}, volume, []int{15, 14, 13, 12}},
		{"speed 1", fading, [6]byte{1 << 4}, volume, []int{15, 13, 11}},
		{"speed -2", fading, [6]byte{6 << 4}, volume, []int{15, 15, 15, 14, 14, 14, 13}},
		{"loop of 2 from 1", fading, [6]byte{3: 0x21}, volume, []int{15, 14, 13, 14, 13}},
		{"stays at the last step", append(make([]byte, 58), 9), [6]byte{3 << 4}, volume, []int{15, 15, 15, 15, 15, 15, 15, 15, 6, 6}},
		{"wave", []byte{0x10, 0, 0x20, 0}, [6]byte{}, wave, []int{0x11, 0x22, 0}},
		{"chord", []byte{0, 0, 0, 12}, [6]byte{}, hz, []int{440, 880}},
		{"chord downwards", []byte{0, 0, 0, 12}, [6]byte{0x80}, hz, []int{440, 220}},
		{"pitch", []byte{0, 0x70, 0, 0x80}, [6]byte{}, hz, []int{447, 432}},
		{"pitch times 16", []byte{0, 0x70, 0, 0x80}, [6]byte{0x08}, hz, []int{552, 312}},
		{"left muted", nil, [6]byte{1: 0x10}, stereo, []int{0xf0}},
		{"right muted", nil, [6]byte{1: 0x20}, stereo, []int{0x0f}},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.settings[0] |= octave4
			c.settings[1] |= noteA
			chip := newChip(pokes{sound0: c.steps, sound0 + 60: c.settings[:], 0xfff4: {0x11}, 0x10004: {0x22}})
			chip.Play(0, chip.NoteOf(0))
			expect(t, chip, c.read, c.want...)
		})
	}
}

func TestDurationCountsDownBeforeEachTick(t *testing.T) {
	c := newChip(nil)
	c.Play(0, Note{Pitch: a4, Ticks: 3})
	expect(t, c, func(m *Memory) int { return int(int8(m[0xff8c])) }, 0, 1, -1, -1) // the envelope's position
	expect(t, c, volume, 0)
}

// packRow returns a row of a pattern that plays sound 0. A pitch of 0 stands for no note.
func packRow(pitch, command, x, y byte) []byte {
	row := []byte{x << 4, command<<4 | y, pitch / 12 << 5}
	if pitch != 0 {
		row[0] |= pitch%12 + 4
	}
	return row
}

// newSong returns a chip whose track 0 is two frames of a length: the rows, and then an empty pattern.
func newSong(length byte, rows ...[]byte) *Chip {
	return newChip(pokes{0x11164: slices.Concat(rows...), track0: {1, 0, 0, 2}, track0 + 49: {64 - length}})
}

func TestMusicPosition(t *testing.T) {
	// A row lasts 150 * speed / tempo ticks.
	for _, c := range []struct {
		name string
		cue  Cue
		want []int
	}{
		{"the track's own pace", Cue{Tempo: -1, Speed: -1}, []int{0, 0, 0, 0, 0, 0, 1}},
		{"a row in a tick and a half", Cue{Tempo: 100, Speed: 1}, []int{0, 0, 1, 2, 2, 100}},
		{"ends at an empty frame", Cue{Tempo: 150, Speed: 1}, []int{0, 1, 2, 100, 101, 102, -1}},
		{"loops", Cue{Frame: 1, Row: 1, Loop: true, Tempo: 150, Speed: 1}, []int{101, 102, 0, 1}},
		{"speed 0 stands still", Cue{Tempo: 150}, []int{0, 0, 0}},
	} {
		t.Run(c.name, func(t *testing.T) {
			chip := newSong(3)
			chip.PlayMusic(c.cue)
			expect(t, chip, position, c.want...)
		})
	}
}

func TestMusicCommands(t *testing.T) {
	plain, stop := packRow(a3, 0, 0, 0), []byte{1, 0, 0}
	for _, c := range []struct {
		name string
		rows [][]byte // of two ticks each
		read func(*Memory) int
		want []int
	}{
		{"a note lasts until it is stopped", [][]byte{plain, packRow(0, 0, 0, 0), stop}, hz, []int{220, 220, 220, 220, 0}},
		{"M lasts for later notes", [][]byte{packRow(a4, 1, 3, 9), plain}, stereo, []int{0x93, 0x93, 0x93}},
		{"C with three notes", [][]byte{packRow(a4, 2, 3, 7)}, hz, []int{440, 523, 659, 440}},
		{"C with two notes", [][]byte{packRow(a4, 2, 12, 0)}, hz, []int{440, 880, 440}},
		{"J to a frame and a beat", [][]byte{packRow(0, 3, 1, 1)}, position, []int{0, 0, 104, 104, 105}},
		{"S", [][]byte{plain, packRow(a4, 4, 0, 4)}, hz, []int{220, 220, 220, 275, 330, 385, 440}},
		{"P", [][]byte{packRow(a4, 5, 7, 0)}, hz, []int{424}},
		{"V rounds down", [][]byte{packRow(a4, 6, 4, 10)}, hz, []int{440, 447, 450, 447, 440, 432, 430, 432, 440}},
		{"D waits for a row after its time", [][]byte{packRow(a4, 7, 0, 3)}, hz, []int{0, 0, 0, 0, 440}},
	} {
		t.Run(c.name, func(t *testing.T) {
			chip := newSong(8, c.rows...)
			chip.PlayMusic(Cue{Tempo: 150, Speed: 2})
			expect(t, chip, c.read, c.want...)
		})
	}
}

func TestSustainCarriesANoteIntoTheNextFrame(t *testing.T) {
	for sustain, want := range map[bool]int{true: 440, false: 0} {
		c := newSong(2, packRow(a4, 0, 0, 0))
		c.PlayMusic(Cue{Sustain: sustain, Tempo: 150, Speed: 1})
		expect(t, c, hz, 440, 440, want)
	}
}

func TestASoundCoversTheMusic(t *testing.T) {
	c := newSong(8, packRow(a4, 0, 0, 0))
	c.PlayMusic(Cue{Tempo: -1, Speed: -1})
	c.Play(0, Note{Pitch: a3, Ticks: 3})
	expect(t, c, hz, 220, 220, 440)
}

func TestMixPlaysTheRegisters(t *testing.T) {
	square := append(bytes.Repeat([]byte{0xff}, 8), make([]byte, 8)...)
	c := newChip(pokes{0xff9c: {0xb8, 0xf1}, 0xff9e: square, 0x14000: {0x5f}}) // 440 Hz; a third as loud on the right
	samples := make([]console.Sample, console.SamplesPerTick)
	var second []console.Sample
	for range console.TickRate {
		c.Mix(samples)
		second = append(second, samples...)
	}
	// A step takes 2088960 / (32 * 440) - 1 = 147 cycles of the clock, which makes 444 Hz.
	falls := 0
	for i := range second[1:] {
		if second[i][0] > 0 && second[i+1][0] <= 0 {
			falls++
		}
	}
	if falls != 444 {
		t.Errorf("a second has %d cycles, want 444", falls)
	}
	// A channel spans a fifth of the positive range. Removing its mean adds a little overshoot.
	for side, want := range []float64{math.MaxInt16 / 5.0, math.MaxInt16 / 15.0} {
		var low, high int16
		for _, sample := range samples {
			low, high = min(low, sample[side]), max(high, sample[side])
		}
		if got := float64(high - low); math.Abs(got/want-1) > 0.06 {
			t.Errorf("side %d spans %.0f, want %.0f", side, got, want)
		}
	}
}

func TestFlatWavesAreNoise(t *testing.T) {
	// The shift register starts at 1, and takes in its taps whenever a 1 is shifted out.
	for level, want := range map[byte][]int{0x00: {0x12000, 0x9000, 0x4800}, 0xff: {0x14, 0xa, 0x5, 0x16}} {
		var o oscillator
		register := append([]byte{0, 0xf0}, bytes.Repeat([]byte{level}, 16)...)
		var got []int
		for i := 0; len(got) < len(want) && i < console.SamplesPerTick; i++ {
			o.play(register, 1, 1, make([][2]float64, 1))
			got = slices.Compact(append(got, o.phase))
		}
		if !slices.Equal(got, want) {
			t.Errorf("a wave of %#x steps through %#x, want %#x", level, got, want)
		}
	}
}
