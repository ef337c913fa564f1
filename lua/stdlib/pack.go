package stdlib

import (
	"math"
	"strings"

	"tty8/lua"
	"tty8/lua/number"
	"tty8/lua/portable"
)

func packString(t *lua.Thread) int {
	f, text, arg := newPackFormat(t), builder{thread: t}, 1
	pad := func(n int) {
		t.CheckLength(n)
		text.add(strings.Repeat("\x00", n))
	}
	require := func(ok bool, problem string) {
		if !ok {
			t.FailArg(arg, problem)
		}
	}
	for f.rest != "" {
		kind, size, padding := f.next(text.Len())
		pad(padding)
		if kind < packPadding {
			arg++
		}
		switch kind {
		case packSigned, packUnsigned:
			n, signed := t.Int64(arg), kind == packSigned
			data := f.encode(n, size, signed)
			require(f.decode(data, signed) == n, [...]string{"integer overflow", "unsigned overflow"}[kind])
			text.add(data)
		case packFloat:
			n := portable.Bits(t.Number(arg))
			if size == 4 {
				n = uint64(math.Float32bits(float32(math.Float64frombits(n))))
			}
			text.add(f.encode(int64(n), size, false))
		case packFixed:
			s := t.String(arg)
			require(len(s) <= size, "string longer than given size")
			text.add(s)
			pad(size - len(s))
		case packCounted:
			s := t.String(arg)
			require(len(s)>>(8*size) == 0, "string length does not fit in given size")
			text.add(f.encode(int64(len(s)), size, false) + s)
		case packTerminated:
			s := t.String(arg)
			require(!strings.Contains(s, "\x00"), "string contains zeros")
			text.add(s + "\x00")
		case packPadding:
			pad(size)
		}
	}
	return t.Return(text.String())
}

func packSize(t *lua.Thread) int {
	total := 0
	for f := newPackFormat(t); f.rest != ""; {
		kind, size, padding := f.next(total)
		if kind == packCounted || kind == packTerminated {
			t.FailArg(1, "variable-length format")
		}
		total += padding + size
		if total > math.MaxInt32 {
			t.FailArg(1, "format result too large")
		}
	}
	return t.ReturnInt(total)
}

func unpackString(t *lua.Thread) int {
	f, data := newPackFormat(t), t.String(2)
	at := fromEnd(t.OptInt(3, 1), data) - 1
	if at < 0 || at > len(data) {
		t.FailArg(3, "initial position out of string")
	}
	take := func(n int) string {
		if n < 0 || n > len(data)-at {
			t.FailArg(2, "data string too short")
		}
		t.Work(n)
		at += n
		return detach(data[at-n:at], data)
	}
	var values []lua.Value
	for f.rest != "" {
		kind, size, padding := f.next(at)
		take(padding)
		switch field := take(size); kind {
		case packSigned, packUnsigned:
			values = append(values, t.VM().ExactValue(number.Int(f.decode(field, kind == packSigned))))
		case packFloat:
			if n := f.decode(field, false); size == 4 {
				values = append(values, float64(math.Float32frombits(uint32(n))))
			} else {
				values = append(values, math.Float64frombits(uint64(n)))
			}
		case packFixed:
			values = append(values, field)
		case packCounted:
			values = append(values, take(int(f.decode(field, false))))
		case packTerminated:
			values = append(values, take(strings.IndexByte(data[at:], 0)))
			take(1)
		}
	}
	return t.ReturnAll(append(values, t.VM().Integer(at+1))...)
}
