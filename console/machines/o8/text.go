package o8

import (
	"tty8/console/gfx"
	"tty8/lua"
)

func (m *machine) print(t *lua.Thread) int {
	text, at, colorArg := textArg(t, 1), m.textCursor, 2
	if t.ArgCount() > 2 {
		at, colorArg = pointArg(t, 2), 4
	}
	t.Work(len(text))
	end := m.canvas.Print(m.font, text, at, optByte(t, colorArg, m.pen))
	m.textCursor.X, m.textCursor.Y = at.X, min(end.Y, gfx.Far)
	return t.ReturnNumber(float64(end.X))
}

func (m *machine) cursor(t *lua.Thread) int {
	m.textCursor, m.pen = pointArg(t, 1), optByte(t, 3, m.pen)
	return 0
}

func (m *machine) printh(t *lua.Thread) int { return m.host.LogArgs(t) }

// textArg returns argument i as tostring would, or "" if the arguments end before it.
func textArg(t *lua.Thread, i int) string {
	if i > t.ArgCount() {
		return ""
	}
	return t.ToString(t.Arg(i))
}
