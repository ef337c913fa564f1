package o8

import (
	"image"

	"tty8/console/gfx"
	"tty8/lua"
)

const defaultPen = 13

// The palettes, as pal numbers them.
const (
	drawPalette = iota
	screenPalette
)

func (m *machine) cls(t *lua.Thread) int {
	m.canvas.Clear(optByte(t, 1, 0))
	m.canvas.Unclip()
	m.textCursor = image.Point{}
	return 0
}

func (m *machine) color(t *lua.Thread) int {
	m.pen = optByte(t, 1, defaultPen)
	return 0
}

func (m *machine) camera(t *lua.Thread) int {
	m.canvas.Camera = pointArg(t, 1)
	return 0
}

func (m *machine) clip(t *lua.Thread) int {
	if t.ArgCount() == 0 {
		m.canvas.Unclip()
	} else {
		m.canvas.Clip(gfx.Box(pointArg(t, 1), pointArg(t, 3)))
	}
	return 0
}

func (m *machine) fillp(t *lua.Thread) int {
	m.pattern = 0
	if t.Has(1) {
		m.pattern = uint16(bitsArg(t, 1))
	}
	return 0
}

func (m *machine) pal(t *lua.Thread) int {
	swaps, isTable := lua.AsTable(t.Arg(1))
	switch {
	case t.ArgCount() == 0:
		m.canvas.ResetPalette()
		m.resetScreenPalette()
	case isTable:
		// Keys run to the count of colours, which wraps to 0, so that a plain list can cover them all.
		for from := range m.palette.len() + 1 {
			if to, ok := swaps.At(from).(float64); ok {
				m.swap(byte(from), byte(gfx.Coord(to)), optInt(t, 2, drawPalette))
			}
		}
	case t.ArgCount() > 1:
		m.swap(byteArg(t, 1), byteArg(t, 2), optInt(t, 3, drawPalette))
	case intArg(t, 1) == screenPalette:
		m.resetScreenPalette()
	default:
		m.canvas.ResetPalette()
	}
	return 0
}

func (m *machine) swap(from, to byte, palette int) {
	if palette == screenPalette {
		m.screenColors[int(from)%len(m.screenColors)] = to
	} else {
		m.canvas.Swap(from, to)
	}
}

func (m *machine) resetScreenPalette() {
	for n := range m.screenColors {
		m.screenColors[n] = byte(n)
	}
}

func (m *machine) palt(t *lua.Thread) int {
	if t.ArgCount() == 0 {
		m.canvas.ResetTransparency()
	} else {
		m.canvas.SetTransparent(byteArg(t, 1), t.ArgCount() == 1 || t.Bool(2))
	}
	return 0
}
