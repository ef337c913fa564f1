package stdlib

import (
	"math"
	"math/bits"
	"slices"

	"tty8/lua"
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
	thread    *lua.Thread
	rest      string
	bigEndian bool
	alignment int
}

func newPackFormat(t *lua.Thread) *packFormat {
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
	align = min(align, f.alignment)
	if align <= 1 || kind == packFixed {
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
		size = f.number(-1)
		if size < 0 {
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
	for ; isDigit(byteAt(f.rest, 0)) && n <= (math.MaxInt32-9)/10; f.rest = f.rest[1:] {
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
