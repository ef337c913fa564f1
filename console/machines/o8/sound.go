package o8

import (
	"tty8/console"
	"tty8/console/synth/sequencer"
	"tty8/lua"
)

func (m *machine) sfx(t *lua.Thread) int {
	m.PlaySound(intArg(t, 1), optInt(t, 2, sequencer.AnyChannel), optInt(t, 3, 0), optInt(t, 4, 0))
	return 0
}

func (m *machine) music(t *lua.Thread) int {
	pattern, fadeTicks := intArg(t, 1), float64(optInt(t, 2, 0))*console.TickRate/1000
	if pattern < 0 {
		m.StopMusic(fadeTicks)
	} else {
		m.PlayMusic(pattern, fadeTicks, optInt(t, 3, 0))
	}
	return 0
}
