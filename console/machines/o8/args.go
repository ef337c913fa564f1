package o8

import (
	"image"
	"math"

	"tty8/console/gfx"
	"tty8/lua"
)

// intArg floors argument i. One that is left off the end is 0, as on PICO-8; but a nil that was
// passed is an error, since it is nearly always a misspelt name.
func intArg(t *lua.Thread, i int) int {
	if i > t.ArgCount() {
		return 0
	}
	return gfx.Coord(t.Number(i))
}

func optInt(t *lua.Thread, i, otherwise int) int {
	return gfx.Coord(t.OptNumber(i, float64(otherwise)))
}

// bitsArg returns argument i's low 32 bits. Unlike a coordinate, a huge number wraps around.
func bitsArg(t *lua.Thread, i int) uint32 {
	if i > t.ArgCount() {
		return 0
	}
	x := math.Floor(t.Number(i))
	if math.Abs(x) < math.MaxInt64 { // converting anything else differs between processors
		return uint32(int64(x))
	}
	return 0
}

func byteArg(t *lua.Thread, i int) byte { return byte(bitsArg(t, i)) }

func optByte(t *lua.Thread, i int, otherwise byte) byte {
	if !t.Has(i) {
		return otherwise
	}
	return byteArg(t, i)
}

// pointArg reads arguments i and i+1.
func pointArg(t *lua.Thread, i int) image.Point { return image.Pt(intArg(t, i), intArg(t, i+1)) }

func optPoint(t *lua.Thread, i int, otherwise image.Point) image.Point {
	return image.Pt(optInt(t, i, otherwise.X), optInt(t, i+1, otherwise.Y))
}

func flipArg(t *lua.Thread, i int) gfx.Flip { return gfx.Flip{X: t.Bool(i), Y: t.Bool(i + 1)} }
