package pico8

import (
	"image"

	"tty8/lua"
	"tty8/lua/fixed"
)

// PICO-8's functions hardly ever fail: an argument that is not a number counts as 0.

func numArg(t *lua.Thread, i int) fixed.Num { return t.FixedArg(i) }

func intArg(t *lua.Thread, i int) int   { return numArg(t, i).Int() }
func byteArg(t *lua.Thread, i int) byte { return byte(intArg(t, i)) }

// pointArg reads arguments i and i+1.
func pointArg(t *lua.Thread, i int) image.Point { return image.Pt(intArg(t, i), intArg(t, i+1)) }

// optNum has a default for an argument that is nil or left out.
func optNum(t *lua.Thread, i int, otherwise fixed.Num) fixed.Num {
	if !t.Has(i) {
		return otherwise
	}
	return numArg(t, i)
}

func optInt(t *lua.Thread, i, otherwise int) int { return optNum(t, i, fixed.FromInt(otherwise)).Int() }

// givenInt has a default only for an argument that is left out: nil is 0.
func givenInt(t *lua.Thread, i, otherwise int) int {
	if i > t.ArgCount() {
		return otherwise
	}
	return intArg(t, i)
}

// stringArg returns argument i, if it is a string or a number.
func stringArg(t *lua.Thread, i int) (string, bool) {
	switch v := t.Arg(i).(type) {
	case string:
		return v, true
	case float64:
		return fixed.FromFloat(v).String(), true
	}
	return "", false
}

func number(i int) lua.Value { return lua.Fixed(fixed.FromInt(i)) }

func returnInts(t *lua.Thread, values ...int) int {
	for _, v := range values {
		t.ReturnFixed(fixed.FromInt(v))
	}
	return len(values)
}
