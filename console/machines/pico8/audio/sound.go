package audio

import (
	"encoding/binary"
	"math"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/console/synth"
)

// A sound points into memory, because a cart may change it while it plays.
type sound [p8file.SoundSize]byte

const settingsOffset = 2 * carts.MaxNotes

func (m *Memory) sound(n int) *sound { return (*sound)(m[p8file.SoundsAddress+n*p8file.SoundSize:]) }

func (s *sound) note(i int) carts.Note {
	if i >= carts.MaxNotes {
		return carts.Note{}
	}
	return p8file.UnpackNote(binary.LittleEndian.Uint16(s[2*i:]))
}

func (s *sound) speed() int { return max(int(s[settingsOffset+1]), 1) }

func (s *sound) loop() (start, end int, ok bool) {
	start, end = int(s[settingsOffset+2]), int(s[settingsOffset+3])
	return start, end, start < end
}

// length is in notes. A loop with a start and no end sets it.
func (s *sound) length() int {
	if start, end, _ := s.loop(); start > 0 && end == 0 {
		return start
	}
	return carts.MaxNotes
}

// audibleLength leaves out the rests at the end.
func (s *sound) audibleLength() int {
	n := s.length()
	for n > 0 && s.note(n-1).Volume == 0 {
		n--
	}
	return n
}

// isWaveform reports whether its notes are 64 signed samples instead.
func (s *sound) isWaveform() bool { return s[settingsOffset+2]&0x80 != 0 }

// filters are a sound's five switches.
type filters struct {
	white, buzz            bool
	detune, reverb, dampen byte // 0 to 2
}

func (s *sound) filters() filters {
	b := s[settingsOffset]
	return filters{b&2 != 0, b&4 != 0, b / 8 % 3, b / 24 % 3, b / 72 % 3}
}

func (f filters) with(g filters) filters {
	return filters{f.white || g.white, f.buzz || g.buzz, max(f.detune, g.detune), max(f.reverb, g.reverb), max(f.dampen, g.dampen)}
}

// A playhead moves through a sound, a block at a time.
type playhead struct {
	*sound     // nil if nothing is playing
	number     int
	index      int // of the note
	elapsed    int // blocks of it
	total      int // blocks since the start
	left       int // notes still to play, if there is a limit
	released   bool
	playsRests bool // trailing rests are played, as in music
	previous   carts.Note
}

func (m *Memory) play(n, first int) playhead {
	h := playhead{sound: m.sound(n), number: n, index: first}
	h.previous = h.note(first)
	return h
}

func (h *playhead) playing() bool { return h.sound != nil }

// advance reports whether a new note has begun.
func (h *playhead) advance() bool {
	if !h.playing() {
		return false
	}
	h.total++
	h.elapsed++
	if h.elapsed < h.speed()*blocksPerTick {
		return false
	}
	h.previous, h.index, h.elapsed, h.left = h.note(h.index), h.index+1, 0, h.left-1
	start, end, loops := h.loop()
	switch {
	case h.left == 0:
		h.sound = nil
	case loops && !h.released:
		if h.index >= end {
			h.index = start
		}
	case h.index >= h.length() || !h.playsRests && h.index >= h.audibleLength():
		h.sound = nil
	}
	return true
}

var pitchHz = func() (table [carts.MaxPitch + 1]float64) {
	for pitch := range table {
		table[pitch] = synth.Hz(float64(pitch))
	}
	return table
}()

// pitchAndVolume returns the pitch and volume in the middle of this block, with the note's effect.
func (h *playhead) pitchAndVolume() (hz, volume float64) {
	const vibratoHz, quarterTone = 7.5, 0.0293
	note := h.note(h.index)
	hz, volume = pitchHz[note.Pitch], float64(note.Volume)/carts.MaxVolume
	part := min((float64(h.elapsed)+0.5)/float64(h.speed()*blocksPerTick), 1)
	switch note.Effect {
	case carts.Slide:
		hz = lerp(pitchHz[h.previous.Pitch], hz, part)
		if h.previous.Volume > 0 {
			volume = lerp(float64(h.previous.Volume)/carts.MaxVolume, volume, part)
		}
	case carts.Vibrato:
		hz *= 1 + float64(quarterTone*triangle(fraction(float64(h.total*blockSize)*vibratoHz/Rate+0.25)))
	case carts.Drop:
		hz *= 1 - part
	case carts.FadeIn:
		volume *= part
	case carts.FadeOut:
		volume *= 1 - part
	case carts.Arpeggio, carts.SlowArpeggio:
		ticks := 4 << (note.Effect - carts.Arpeggio)
		if h.speed() <= 8 {
			ticks /= 2
		}
		step := (h.index*h.speed() + h.elapsed/blocksPerTick) / ticks
		hz = pitchHz[h.note(h.index&^3|step&3).Pitch]
	}
	return hz, volume
}

func lerp(from, to, part float64) float64 { return from + float64((to-from)*part) }

func fraction(x float64) float64 { return x - math.Floor(x) }
