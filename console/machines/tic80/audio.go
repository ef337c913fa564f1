package tic80

import (
	"strings"

	"tty8/console/machines/tic80/audio"
	"tty8/lua"
)

func (m *machine) sfx(t *lua.Thread) int {
	n, channel := intArg(t, 1), intArg(t, 4)
	if n >= audio.Sounds {
		t.FailArg(1, "the sounds are 0 to 63")
	} else if channel < 0 || channel >= audio.Channels {
		t.FailArg(4, "the channels are 0 to 3")
	}
	note := m.chip.NoteOf(n)
	if name, ok := t.Arg(2).(string); ok {
		note.Pitch = pitchNamed(t, name, note.Pitch)
	} else if pitch, ok := t.TryNumber(2); ok {
		note.Pitch = truncate(pitch)
	}
	note.Ticks = optInt(t, 3, -1)
	if sides, ok := lua.AsTable(t.Arg(5)); ok {
		note.Volume = [2]byte{byte(toInt(sides.At(1))) & 0xf, byte(toInt(sides.At(2))) & 0xf}
	} else {
		volume := byte(optInt(t, 5, audio.MaxVolume)) & 0xf
		note.Volume = [2]byte{volume, volume}
	}
	if speed := optInt(t, 6, note.Speed); -4 <= speed && speed <= 3 {
		note.Speed = speed
	}
	m.chip.Play(channel, note)
	return 0
}

// pitchNamed parses a note such as "C#4". It returns fallback for three characters that name no note.
func pitchNamed(t *lua.Thread, name string, fallback int) int {
	if len(name) != 3 {
		t.FailArg(2, `a note looks like "C#4" or "E-5"`)
	}
	i := strings.Index("C-C#D-D#E-F-F#G-G#A-A#B-", name[:2])
	if i%2 != 0 {
		return fallback
	}
	return i/2 + 12*(int(name[2])-'1')
}

func (m *machine) music(t *lua.Thread) int {
	track := optInt(t, 1, -1)
	if track >= audio.Tracks {
		t.FailArg(1, "the tracks are 0 to 7")
	}
	m.chip.StopMusic()
	if track >= 0 {
		m.chip.PlayMusic(audio.Cue{
			Track: track, Frame: intArg(t, 2), Row: intArg(t, 3),
			Loop: t.ArgCount() < 4 || t.Bool(4), Sustain: t.Bool(5),
			Tempo: optInt(t, 6, -1), Speed: optInt(t, 7, -1),
		})
	}
	return 0
}

// noSpectrum implements fft and ffts. There is no microphone, so the spectrum is zero.
func noSpectrum(_ *machine, t *lua.Thread) int { return t.ReturnNumber(0) }
