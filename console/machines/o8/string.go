package o8

import (
	"iter"
	"strings"

	"tty8/lua"
)

func tostr(t *lua.Thread) int { return t.Return(textArg(t, 1)) }

func tonum(t *lua.Thread) int {
	switch x, ok := lua.ToNumber(t.Arg(1)); {
	case ok:
		return t.ReturnNumber(x)
	case t.Arg(1) == true:
		return t.ReturnNumber(1)
	case t.Arg(1) == false:
		return t.ReturnNumber(0)
	}
	return t.Return(nil)
}

func sub(t *lua.Thread) int {
	s := t.String(1)
	first, last := max(positionArg(t, 2, 1, s), 1), min(positionArg(t, 3, -1, s), len(s))
	if first > last {
		return t.Return("")
	}
	return t.Return(s[first-1 : last])
}

// positionArg returns argument i as a place in s, from 1. A negative one counts from the end.
func positionArg(t *lua.Thread, i, otherwise int, s string) int {
	position := optInt(t, i, otherwise)
	if position < 0 {
		position += len(s) + 1
	}
	return position
}

func chr(t *lua.Thread) int {
	codes := make([]byte, t.ArgCount())
	for i := range codes {
		codes[i] = byteArg(t, i+1)
	}
	return t.Return(string(codes))
}

func ord(t *lua.Thread) int {
	s := t.String(1)
	if i := positionArg(t, 2, 1, s); i >= 1 && i <= len(s) {
		return t.ReturnNumber(float64(s[i-1]))
	}
	return t.Return(nil)
}

func split(t *lua.Thread) int {
	s, convert := t.String(1), !t.Has(3) || t.Bool(3)
	list, n := t.VM().NewTable(), 0
	for piece := range piecesArg(t, 2, s) {
		var value lua.Value = piece
		if x, ok := lua.ToNumber(piece); ok && convert {
			value = x
		}
		n++
		list.SetAt(n, value)
		t.Work(1 + len(piece))
	}
	return t.Return(list.Value())
}

// piecesArg cuts s as argument i says: at a separator, or every so many bytes.
func piecesArg(t *lua.Thread, i int, s string) iter.Seq[string] {
	if !t.Has(i) {
		return strings.SplitSeq(s, ",")
	}
	if separator, ok := t.Arg(i).(string); ok {
		return strings.SplitSeq(s, separator)
	}
	size := max(intArg(t, i), 1)
	return func(yield func(string) bool) {
		for start := 0; start < len(s); start += size {
			if !yield(s[start:min(start+size, len(s))]) {
				return
			}
		}
	}
}
