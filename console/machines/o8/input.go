package o8

import (
	"tty8/console"
	"tty8/lua"
)

// padButtons are the buttons that O8 has. It numbers them in the order of their bits.
const padButtons = console.Left | console.Right | console.Up | console.Down | console.A | console.B

// pads is what the players hold on this tick, and what they held on the one before.
type pads struct {
	now, before [console.Players]console.Buttons
}

func (m *machine) btn(t *lua.Thread) int {
	return returnButtons(t, func(player int) console.Buttons { return m.pads.now[player] })
}

func (m *machine) btnp(t *lua.Thread) int {
	return returnButtons(t, func(player int) console.Buttons { return m.pads.now[player] &^ m.pads.before[player] })
}

// returnButtons answers whether a button is in a player's set; or, asked for none, gives the
// first player's whole set.
func returnButtons(t *lua.Thread, set func(player int) console.Buttons) int {
	if t.ArgCount() == 0 {
		return t.ReturnNumber(float64(set(0) & padButtons))
	}
	button, player := padButtons&(1<<uint(intArg(t, 1))), optInt(t, 2, 0)
	return t.Return(player >= 0 && player < console.Players && set(player)&button != 0)
}

func (m *machine) mouse(t *lua.Thread) int {
	m.host.UseDevice(console.MouseDevice)
	p := m.pointer
	if !p.Present {
		p.X, p.Y = -1, -1
	}
	return t.ReturnAll(float64(p.X), float64(p.Y), p.Left, p.Middle, p.Right, float64(p.Wheel))
}
