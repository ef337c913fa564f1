package naucto

import (
	"fmt"
	"image"

	"tty8/console/gfx"
	"tty8/lua"
)

func intArg(t *lua.Thread, i int) int { return gfx.Coord(t.Number(i)) }

func optInt(t *lua.Thread, i, otherwise int) int {
	return gfx.Coord(t.OptNumber(i, float64(otherwise)))
}

// pointArg reads arguments i and i+1.
func pointArg(t *lua.Thread, i int) image.Point { return image.Pt(intArg(t, i), intArg(t, i+1)) }
func optPoint(t *lua.Thread, i int) image.Point { return image.Pt(optInt(t, i, 0), optInt(t, i+1, 0)) }

func inkArg(t *lua.Thread) gfx.Ink         { return gfx.Solid(byte(intArg(t, 1))) }
func boxArg(t *lua.Thread) image.Rectangle { return gfx.Box(pointArg(t, 2), pointArg(t, 4)) }

// indexArg reads an argument that stops the cart unless it is from 0 up to count.
func indexArg(t *lua.Thread, i int, what string, count int) int {
	n := intArg(t, i)
	if n < 0 || n >= count {
		t.FailArg(i, fmt.Sprintf("%s %s is outside 0 to %d", what, lua.FormatNumber(t.Number(i)), count-1))
	}
	return n
}

// isColor reports whether a colour is in range. If not, it logs a warning, and the cart continues.
func (m *machine) isColor(t *lua.Thread, function string, color int) bool {
	ok := 0 <= color && color < len(m.palette)
	if !ok {
		m.host.Log(t, fmt.Sprintf("%s: colour %d is outside 0 to %d", function, color, len(m.palette)-1))
	}
	return ok
}

func (m *machine) clear(t *lua.Thread) int {
	if color := optInt(t, 1, 0); m.isColor(t, "clear", color) {
		m.canvas.Clear(byte(color))
	}
	return 0
}

func (m *machine) setColor(t *lua.Thread) int {
	if from, to := intArg(t, 1), intArg(t, 2); m.isColor(t, "set_col", from) && m.isColor(t, "set_col", to) {
		m.canvas.Swap(byte(from), byte(to))
	}
	return 0
}

func (m *machine) resetColors(*lua.Thread) int {
	m.canvas.ResetPalette()
	return 0
}

func (m *machine) camera(t *lua.Thread) int {
	m.canvas.Camera = optPoint(t, 1)
	return 0
}

func (m *machine) line(t *lua.Thread) int {
	m.canvas.Line(pointArg(t, 2), pointArg(t, 4), inkArg(t))
	return 0
}

func (m *machine) rect(t *lua.Thread) int {
	m.canvas.Rect(boxArg(t), inkArg(t))
	return 0
}

func (m *machine) fillRect(t *lua.Thread) int {
	m.canvas.FillRect(boxArg(t), inkArg(t))
	return 0
}

func (m *machine) sprite(t *lua.Thread) int {
	n, at := intArg(t, 1), pointArg(t, 2)
	size := image.Pt(gfx.Coord(t.OptNumber(4, 1)*gfx.SpriteSize), gfx.Coord(t.OptNumber(5, 1)*gfx.SpriteSize))
	if n >= 0 {
		m.canvas.Sprite(m.art.Sheet, gfx.Box(gfx.SpriteAt(m.art.Sheet, n), size), at, gfx.Flip{})
	}
	return 0
}

func (m *machine) drawMap(t *lua.Thread) int {
	m.canvas.Map(m.art.Sheet, m.art.Maps[0], m.art.Maps[0].Bounds(), optPoint(t, 1), func(sprite byte) bool { return sprite != 0 })
	return 0
}

func (m *machine) mget(t *lua.Thread) int {
	return t.ReturnInt(int(m.art.Maps[0].At(indexArg(t, 1, "column", mapWidth), indexArg(t, 2, "row", mapHeight))))
}

func (m *machine) fget(t *lua.Thread) int {
	flags := m.art.Flags[indexArg(t, 1, "sprite", sprites)]
	if !t.Has(2) {
		return t.ReturnInt(int(flags))
	}
	return t.Return(flags>>indexArg(t, 2, "bit", flagsPerSprite)&1 != 0)
}
