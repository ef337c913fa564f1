package pico8

import (
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/lua"
	"tty8/lua/fixed"
)

func (m *machine) stat(t *lua.Thread) int {
	n := intArg(t, 1)
	switch {
	case 16 <= n && n <= 26:
		return t.Return(m.soundStat(n + 30))
	case 46 <= n && n <= 57:
		return t.Return(m.soundStat(n))
	case 28 <= n && n <= 39:
		return t.Return(m.deviceStat(n, intArg(t, 2)))
	case 80 <= n && n <= 85, 90 <= n && n <= 95:
		now := m.host.Now()
		if n < 90 {
			now = now.UTC()
		}
		return returnInts(t, [...]int{now.Year(), int(now.Month()), now.Day(), now.Hour(), now.Minute(), now.Second()}[n%10])
	}
	switch n {
	case 1, 2:
		t.Spend(callTokens)
		return t.ReturnFixed(m.cpuLoad())
	case 4:
		return t.Return(m.launcher.clipboard)
	case 5:
		return returnInts(t, 42) // the version of 0.2.6's files
	case 6:
		return t.Return(m.parameter)
	case 7, 8, 9:
		return returnInts(t, console.TickRate/m.frameTicks())
	case 11:
		return returnInts(t, 1) // displays
	case 100:
		if breadcrumbs := m.launcher.breadcrumbs; len(breadcrumbs) > 0 {
			return t.Return(breadcrumbs[len(breadcrumbs)-1].label)
		}
		return t.Return(nil)
	case 101:
		return t.Return(nil) // its id on the BBS
	case 108:
		return returnInts(t, m.audio.Queued())
	case 109, 111:
		return returnInts(t, 512) // how much a cart should queue
	case 110, 120, 121, 122:
		return t.Return(false) // stepping by frames; a dropped file
	case 124:
		return t.Return("/")
	}
	return returnInts(t, 0)
}

func (m *machine) soundStat(n int) lua.Value {
	music := m.audio.Music()
	switch n {
	case 54:
		return number(music.Pattern)
	case 55:
		return number(music.Played)
	case 56:
		return number(music.Ticks)
	case 57:
		return music.Pattern >= 0
	}
	sound, note := m.audio.Channel((n - 46) % carts.Channels)
	if n < 50 {
		return number(sound)
	}
	return number(note)
}

func (m *machine) deviceStat(n, scancode int) lua.Value {
	d := &m.devices
	if m.ram[devkitFlags]&devkitOn == 0 {
		d = &devices{}
	} else if n <= 31 {
		m.host.UseDevice(console.KeyboardDevice)
	} else {
		m.host.UseDevice(console.MouseDevice)
	}
	switch n {
	case 28:
		return d.keyIsHeld(scancode)
	case 30:
		return len(d.typed) > 0
	case 31:
		if len(d.typed) == 0 {
			return ""
		}
		text := d.typed[0]
		d.typed = d.typed[1:]
		return text
	}
	return number([...]int{32: d.mouse.X, d.mouse.Y, d.clicks(), 36: d.mouse.Wheel, 38: d.moved.X, d.moved.Y}[n])
}

func (m *machine) extcmd(t *lua.Thread) int {
	switch command, _ := stringArg(t, 1); command {
	case "pause":
		m.host.Pause()
	case "reset":
		m.launch(t, launch{cart: m.host.Cart, parameter: m.parameter})
	case "go_back", "breadcrumb":
		if m.launcher.goBack() {
			t.Pause()
		}
	case "shutdown":
		m.halt(t)
	}
	return 0
}

func (m *machine) printh(t *lua.Thread) int {
	if t.ArgCount() == 0 {
		return 0
	}
	text := textOf(t, t.Arg(1))
	t.Spend(len(text))
	if t.Arg(2) == "@clip" {
		m.launcher.clipboard = text
	}
	m.host.Log(t, text)
	return 0
}

func (m *machine) serial(t *lua.Thread) int {
	const speaker = 0x808
	if intArg(t, 1) != speaker {
		return returnInts(t, 0)
	}
	m.scratch = m.ram.appendRange(m.scratch[:0], intArg(t, 2), intArg(t, 3))
	t.Spend(len(m.scratch))
	return returnInts(t, m.audio.Queue(m.scratch))
}

func (m *machine) sfx(t *lua.Thread) int {
	if !t.Has(1) {
		return 0
	}
	return returnInts(t, m.audio.PlaySound(intArg(t, 1), optInt(t, 2, -1), intArg(t, 3), intArg(t, 4)))
}

func (m *machine) music(t *lua.Thread) int {
	m.audio.PlayMusic(intArg(t, 1), time.Duration(intArg(t, 2))*time.Millisecond, byteArg(t, 3))
	return 0
}

// defineGlyphs gives the characters that are names their values: buttons, and patterns for fillp.
func defineGlyphs(vm *lua.VM) {
	patterns := [...]int{
		0x0000, 0x5a5a, 0x511f, 0, 0x7d7d, 0xb81d, 0xf99f, 0x51bf, 0xb5bf, 0x999f, 0xb11f, 0, 0xa0e0,
		0x9b3f, 0, 0xb1bf, 0xf5ff, 0, 0xb15f, 0x1b1f, 0, 0xf5bf, 0x7adf, 0, 0x0f0f, 0x5555,
	}
	for i, bits := range patterns {
		vm.SetGlobal(string([]byte{firstWide + byte(i)}), lua.Fixed(fixed.FromInt(bits)+fixed.One/2))
	}
	for button := range buttonCount {
		vm.SetGlobal(buttonGlyphs[button:button+1], number(button))
	}
}

// buttonGlyphs are the characters that show the buttons, in their order.
const buttonGlyphs = "\x8b\x91\x94\x83\x8e\x97"
