package lua

import (
	"math"
	"math/bits"
	"slices"
	"strings"
)

// A packKind is what an option of string.pack's format stands for.
type packKind int

const (
	packSigned packKind = iota
	packUnsigned
	packFloat
	packFixed      // a string of a set size
	packCounted    // a string after its length
	packTerminated // a string before a zero
	packPadding
	packAligner // pads as the next option would
	packSetting
)

const (
	wordSize   = 8 // bytes in an integer, and the native alignment
	maxIntSize = 16
)

// A packFormat reads the options of a format. Sizes are those of a 64-bit, little-endian computer.
type packFormat struct {
	thread    *Thread
	rest      string
	bigEndian bool
	alignment int
}

func newPackFormat(t *Thread) *packFormat {
	f := &packFormat{thread: t, rest: t.String(1), alignment: 1}
	t.Work(len(f.rest) * stepCost)
	return f
}

// next returns the next option, and the padding that it needs at an offset.
func (f *packFormat) next(offset int) (kind packKind, size, padding int) {
	kind, size = f.option()
	align := size
	if kind == packAligner {
		following := packSetting
		if f.rest != "" {
			following, align = f.option()
		}
		if following == packFixed || align == 0 {
			f.thread.FailArg(1, "invalid next option for option 'X'")
		}
	}
	if align = min(align, f.alignment); align <= 1 || kind == packFixed {
		return kind, size, 0
	}
	if bits.OnesCount(uint(align)) != 1 {
		f.thread.FailArg(1, "format asks for alignment not power of 2")
	}
	return kind, size, -offset & (align - 1)
}

func (f *packFormat) option() (kind packKind, size int) {
	letter := f.rest[0]
	f.rest = f.rest[1:]
	if inClass('u', letter) {
		kind = packUnsigned
	}
	switch letter {
	case 'b', 'B':
		return kind, 1
	case 'h', 'H':
		return kind, 2
	case 'i', 'I':
		return kind, f.intSize(4)
	case 'l', 'L', 'j', 'J', 'T':
		return kind, wordSize
	case 'f':
		return packFloat, 4
	case 'd', 'n':
		return packFloat, 8
	case 's':
		return packCounted, f.intSize(wordSize)
	case 'z':
		return packTerminated, 0
	case 'x':
		return packPadding, 1
	case 'X':
		return packAligner, 0
	case 'c':
		if size = f.number(-1); size < 0 {
			f.thread.Fail("missing size for format option 'c'")
		}
		return packFixed, size
	case '<', '=', '>':
		f.bigEndian = letter == '>'
	case '!':
		f.alignment = f.intSize(wordSize)
	case ' ':
	default:
		f.thread.Fail("invalid format option '%c'", letter)
	}
	return packSetting, 0
}

func (f *packFormat) number(fallback int) (n int) {
	if !isDigit(byteAt(f.rest, 0)) {
		return fallback
	}
	for ; isDigit(byteAt(f.rest, 0)) && n < math.MaxInt32/10; f.rest = f.rest[1:] {
		n = n*10 + int(f.rest[0]-'0')
	}
	return n
}

func (f *packFormat) intSize(fallback int) int {
	size := f.number(fallback)
	if size < 1 || size > maxIntSize {
		f.thread.Fail("integral size (%d) out of limits [1,%d]", size, maxIntSize)
	}
	return size
}

func (f *packFormat) encode(n int64, size int, signed bool) string {
	data := make([]byte, size)
	for i := range data {
		if signed || i < wordSize {
			data[i] = byte(n >> (8 * i))
		}
	}
	if f.bigEndian {
		slices.Reverse(data)
	}
	return string(data)
}

func (f *packFormat) decode(text string, signed bool) (n int64) {
	data := []byte(text)
	if f.bigEndian {
		slices.Reverse(data)
	}
	for i, b := range data {
		n |= int64(b) << (8 * i)
	}
	if spare := 8 * (wordSize - len(data)); signed && spare > 0 {
		n = n << spare >> spare
	}
	if len(data) > wordSize && f.encode(n, len(data), signed) != text {
		f.thread.Fail("%d-byte integer does not fit into Lua Integer", len(data))
	}
	return n
}

func packString(t *Thread) int {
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
		if pad(padding); kind < packPadding {
			arg++
		}
		switch kind {
		case packSigned, packUnsigned:
			n, signed := t.int64(arg), kind == packSigned
			data := f.encode(n, size, signed)
			require(f.decode(data, signed) == n, [...]string{"integer overflow", "unsigned overflow"}[kind])
			text.add(data)
		case packFloat:
			n := math.Float64bits(t.Number(arg))
			if size == 4 {
				n = uint64(math.Float32bits(float32(t.Number(arg))))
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

func packSize(t *Thread) int {
	total := 0
	for f := newPackFormat(t); f.rest != ""; {
		kind, size, padding := f.next(total)
		if kind == packCounted || kind == packTerminated {
			t.FailArg(1, "variable-length format")
		}
		total += padding + size
	}
	return t.Return(integer(total))
}

func unpackString(t *Thread) int {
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
	var values []Value
	for f.rest != "" {
		kind, size, padding := f.next(at)
		take(padding)
		switch field := take(size); kind {
		case packSigned, packUnsigned:
			values = append(values, Number(float64(f.decode(field, kind == packSigned))))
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
	return t.ReturnAll(append(values, integer(at+1))...)
}
