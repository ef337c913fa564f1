package o8

import (
	"image"

	"tty8/console/gfx"
	"tty8/lua"
)

// solidInk returns the ink of argument i, or of the pen.
func (m *machine) solidInk(t *lua.Thread, i int) gfx.Ink { return gfx.Solid(optByte(t, i, m.pen)) }

// fillInk is solidInk through the fill pattern.
func (m *machine) fillInk(t *lua.Thread, i int) gfx.Ink {
	// The top bit is the switch for transparency, which leaves the top left cell always off.
	const seeThrough = 0x8000
	ink := m.solidInk(t, i)
	if m.pattern != 0 {
		ink.Pattern, ink.Alt, ink.SeeThrough = ^m.pattern|seeThrough, ink.Color+1, m.pattern&seeThrough != 0
	}
	return ink
}

func cornersArg(t *lua.Thread) image.Rectangle { return gfx.Corners(pointArg(t, 1), pointArg(t, 3)) }
func circleArg(t *lua.Thread) image.Rectangle {
	return gfx.CircleBounds(pointArg(t, 1), optInt(t, 3, 4))
}

func (m *machine) pget(t *lua.Thread) int {
	return t.ReturnNumber(float64(m.canvas.At(pointArg(t, 1))))
}

func (m *machine) pset(t *lua.Thread) int {
	m.canvas.Pixel(pointArg(t, 1), optByte(t, 3, m.pen))
	return 0
}

func (m *machine) line(t *lua.Thread) int {
	m.canvas.Line(pointArg(t, 1), pointArg(t, 3), m.solidInk(t, 5))
	return 0
}

func (m *machine) rect(t *lua.Thread) int {
	m.canvas.Rect(cornersArg(t), m.solidInk(t, 5))
	return 0
}

func (m *machine) rectfill(t *lua.Thread) int {
	m.canvas.FillRect(cornersArg(t), m.fillInk(t, 5))
	return 0
}

func (m *machine) circ(t *lua.Thread) int {
	m.canvas.Oval(circleArg(t), m.solidInk(t, 4))
	return 0
}

func (m *machine) circfill(t *lua.Thread) int {
	m.canvas.FillOval(circleArg(t), m.fillInk(t, 4))
	return 0
}

func (m *machine) oval(t *lua.Thread) int {
	m.canvas.Oval(cornersArg(t), m.solidInk(t, 5))
	return 0
}

func (m *machine) ovalfill(t *lua.Thread) int {
	m.canvas.FillOval(cornersArg(t), m.fillInk(t, 5))
	return 0
}

func (m *machine) tri(t *lua.Thread) int {
	m.canvas.Triangle(pointArg(t, 1), pointArg(t, 3), pointArg(t, 5), m.fillInk(t, 7))
	return 0
}

func (m *machine) trifill(t *lua.Thread) int {
	m.canvas.FillTriangle(pointArg(t, 1), pointArg(t, 3), pointArg(t, 5), m.fillInk(t, 7))
	return 0
}
