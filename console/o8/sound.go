package o8

import (
	"slices"

	"tty8/carts"
	"tty8/console"
	"tty8/console/synth"
	"tty8/lua"
)

// What sfx takes in place of a sound.
const (
	stopSound   = -1
	releaseLoop = -2
)

// A mixer is the four channels. On each, a sound covers the music, which keeps time beneath it.
type mixer struct {
	effects [carts.Channels]playhead
	song    song
	voices  [carts.Channels]synth.Voice
	mix     [console.SamplesPerTick]float64
}

func (m *machine) Mix(samples []console.Sample) {
	x := &m.mixer
	mix := x.mix[:len(samples)]
	clear(mix)
	for channel, tone := range x.song.next(&m.sounds) {
		if effect := &x.effects[channel]; effect.playing {
			tone = effect.next(&m.sounds)
		}
		x.voices[channel].Play(tone, mix)
	}
	synth.Output(samples, mix, len(x.voices))
}

// SkipSound implements [console.Skipper]: the voices have nothing to fill, but the notes move on.
func (m *machine) SkipSound() { m.Mix(nil) }

// spareChannel returns the channel on which playing a sound loses least, or -1 if all are reserved.
func (x *mixer) spareChannel(sound int) int {
	same := slices.IndexFunc(x.effects[:], func(p playhead) bool { return p.playing && p.sound == sound })
	if same >= 0 {
		return same
	}
	silent, musicOnly, oldest := -1, -1, -1
	for channel, effect := range x.effects {
		switch {
		case x.song.reserved&(1<<channel) != 0:
		case effect.playing:
			if oldest < 0 || effect.age > x.effects[oldest].age {
				oldest = channel
			}
		case x.song.tracks[channel].playing:
			musicOnly = channel
		default:
			silent = channel
		}
	}
	switch {
	case silent >= 0:
		return silent
	case musicOnly >= 0:
		return musicOnly
	}
	return oldest
}

func (m *machine) sfx(t *lua.Thread) int {
	sound, channel := intArg(t, 1), optInt(t, 2, -1)
	first, count := max(optInt(t, 3, 0), 0), optInt(t, 4, 0)
	if sound >= 0 && channel < 0 {
		channel = m.mixer.spareChannel(sound)
	}
	for i := range m.mixer.effects {
		effect, chosen := &m.mixer.effects[i], i == channel || channel < 0
		switch {
		case sound == stopSound && chosen:
			*effect = playhead{}
		case sound == releaseLoop && chosen:
			effect.released = true
		case i == channel && first < m.sounds.length(sound):
			*effect = playhead{playing: true, sound: sound, note: first, limit: count}
		}
	}
	return 0
}

func (m *machine) music(t *lua.Thread) int {
	pattern, fadeTicks := intArg(t, 1), float64(optInt(t, 2, 0))*console.TickRate/1000
	if pattern < 0 {
		m.mixer.song.stop(fadeTicks)
	} else {
		m.mixer.song = newSong(&m.sounds, pattern, fadeTicks, optInt(t, 3, 0))
	}
	return 0
}

func (m *machine) playing(t *lua.Thread) int {
	x, pattern := &m.mixer, -1
	if x.song.ticksLeft > 0 {
		pattern = x.song.pattern
	}
	t.Push(lua.Number(float64(pattern)))
	for channel, head := range x.effects {
		if !head.playing && x.song.ticksLeft > 0 {
			head = x.song.tracks[channel]
		}
		if !head.playing {
			head.note = -1
		}
		t.Push(lua.Number(float64(head.note)))
	}
	return 1 + len(x.effects)
}
