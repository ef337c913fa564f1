package naucto

import (
	"tty8/console/synth/sequencer"
	"tty8/lua"
)

type method = lua.Method[*machine]

func def(signature, help string, call func(*machine, *lua.Thread) int) method {
	return method{Signature: signature, Help: help, Call: call}
}

// api declares every function of Naucto.
func api() lua.API[*machine] {
	return lua.API[*machine]{
		{Title: "Drawing", Methods: []method{
			def("clear([c])", "Fills the screen with colour c, or 0.", (*machine).clear),
			def("camera([x, y])", "Shifts all later drawing by -x, -y, in later frames too. With no arguments, resets.", (*machine).camera),
			def("line(c, x0, y0, x1, y1)", "Draws a line, both ends included.", (*machine).line),
			def("rect(c, x, y, w, h)", "Outlines a rectangle of w by h pixels.", (*machine).rect),
			def("fill_rect(c, x, y, w, h)", "Fills a rectangle of w by h pixels.", (*machine).fillRect),
			def("set_col(a, b)", "Draws colour a as b from now on.", (*machine).setColor),
			def("reset_col()", "Undoes every set_col.", (*machine).resetColors),
		}},
		{Title: "Sprites and map", Methods: []method{
			def("sprite(n, x, y, [w, h])", "Draws sprite n, or the block of w by h sprites that starts there. Colour 0 is left out.", (*machine).sprite),
			def("map([x, y])", "Draws the whole map with its corner at pixel x, y. Tile 0 is empty.", (*machine).drawMap),
			def("mget(x, y)", "Returns the sprite in a cell. Outside the map's 128x32 it is an error.", (*machine).mget),
			def("fget(n, [bit])", "Returns whether sprite n has a flag, 0 to 7; or all eight as a number. Past sprite 255 it is an error.", (*machine).fget),
		}},
		{Title: "Keys and output", Methods: []method{
			def("key_pressed(name)", `Returns whether a key is held: "ArrowLeft", "a", " ", "Enter".`, (*machine).keyPressed),
			def("print(...)", "Adds a line to the output panel, with tabs between its arguments.", (*machine).print),
		}},
		{Title: "Music", Methods: []method{
			def("play_music([i])", "Plays tune i, or 0: the music that starts at pattern i.", (*machine).playMusic),
			def("stop_music()", "Stops the music.", (*machine).stopMusic),
		}},
		{Title: "Only in tty8", Methods: []method{
			def("clamp(v, lo, hi)", "Returns v, kept between lo and hi.", (*machine).clamp),
			def("play_sound(n, [channel, first])", "Plays sound n over the music. -1 stops sounds.", (*machine).playSound),
			def("playing()", "Returns the pattern that is playing, then the note that each channel has reached; -1 for none.", (*machine).Position),
		}},
	}
}

func (m *machine) print(t *lua.Thread) int { return m.host.LogArgs(t) }

func (m *machine) clamp(t *lua.Thread) int {
	n, low, high := t.Exact(1), t.Exact(2), t.Exact(3)
	if high.Less(n) {
		n = high
	}
	if n.Less(low) {
		n = low
	}
	return t.ReturnExact(n)
}

func (m *machine) playMusic(t *lua.Thread) int {
	m.PlayMusic(optInt(t, 1, 0), 0, 0)
	return 0
}

func (m *machine) stopMusic(*lua.Thread) int {
	m.StopMusic(0)
	return 0
}

func (m *machine) playSound(t *lua.Thread) int {
	m.PlaySound(intArg(t, 1), optInt(t, 2, sequencer.AnyChannel), optInt(t, 3, 0), 0)
	return 0
}
