package o8

import (
	"image"

	"tty8/console/gfx"
	"tty8/lua"
)

func (m *machine) drawMap(t *lua.Thread) int {
	corner, at := pointArg(t, 1), pointArg(t, 3)
	size := optPoint(t, 5, image.Pt(gfx.Far, gfx.Far))
	wanted := optByte(t, 7, 0)
	m.canvas.Map(m.sheet, m.cells, gfx.Box(corner, size), at, func(sprite byte) bool {
		return sprite != 0 && byteAt(m.flags, int(sprite))&wanted == wanted
	})
	return 0
}

func (m *machine) mget(t *lua.Thread) int {
	return t.ReturnNumber(float64(m.cells.At(intArg(t, 1), intArg(t, 2))))
}

func (m *machine) mset(t *lua.Thread) int {
	m.cells.Set(intArg(t, 1), intArg(t, 2), byteArg(t, 3))
	return 0
}
