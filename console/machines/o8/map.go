package o8

import (
	"fmt"
	"image"

	"tty8/carts"
	"tty8/console/gfx"
	"tty8/lua"
)

func (m *machine) drawMap(t *lua.Thread) int {
	corner, at := pointArg(t, 1), pointArg(t, 3)
	size := optPoint(t, 5, image.Pt(gfx.Far, gfx.Far))
	wanted := optByte(t, 7, 0)
	for _, layer := range m.layersArg(t, 8) {
		m.canvas.Map(m.sheet, layer, gfx.Box(corner, size), at, func(sprite byte) bool {
			return sprite != 0 && byteAt(m.flags, int(sprite))&wanted == wanted
		})
	}
	return 0
}

func (m *machine) mget(t *lua.Thread) int {
	return t.ReturnNumber(float64(m.layersArg(t, 3)[0].At(intArg(t, 1), intArg(t, 2))))
}

func (m *machine) mset(t *lua.Thread) int {
	m.layersArg(t, 4)[0].Set(intArg(t, 1), intArg(t, 2), byteArg(t, 3))
	return 0
}

// layersArg returns the layer that argument i numbers, or else all of them. Where there is only
// one, the functions have no such argument.
func (m *machine) layersArg(t *lua.Thread, i int) []carts.Grid {
	if len(m.layers) == 1 || !t.Has(i) {
		return m.layers
	}
	n := intArg(t, i)
	if n < 0 || n >= len(m.layers) {
		t.FailArg(i, fmt.Sprintf("the layers are 0 to %d", len(m.layers)-1))
	}
	return m.layers[n : n+1]
}
