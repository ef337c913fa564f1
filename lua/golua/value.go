package golua

import (
	"strings"
	"unsafe"

	lua "github.com/Shopify/go-lua"
)

// A Value is any Lua value.
type Value = any

// A Table is the part of a table that go-lua reads and writes, so long as the table has a
// __newindex metamethod and go-lua's own next is not used.
type Table struct {
	Array     []Value
	Hash      map[Value]Value
	MetaTable *Table
	_         byte

	// These lie in go-lua's padding.
	Spare8  uint8
	Spare32 uint32
}

// words are the two words of an interface value: its type, and a pointer.
type words struct{ kind, data unsafe.Pointer }

func split(v Value) words { return *(*words)(unsafe.Pointer(&v)) }

func join(kind, data unsafe.Pointer) Value { return *(*Value)(unsafe.Pointer(&words{kind, data})) }

// go-lua's types cannot be named, so they are taken from values that it makes.
var tableKind, closureKind, goClosureKind, locationKind = func() (table, closure, goClosure, location unsafe.Pointer) {
	l := lua.NewState()
	if err := l.Load(strings.NewReader("local probe = ... probe(probe, {}, function() return probe end)"), "", "t"); err != nil {
		panic(err)
	}
	l.PushNil()
	l.PushGoClosure(func(l *API) int {
		goClosure, table, closure = split(l.ToValue(1)).kind, split(l.ToValue(2)).kind, split(l.ToValue(3)).kind
		location = split((*Closure)(split(l.ToValue(3)).data).UpValues[0].Home).kind
		return 0
	}, 1)
	l.Call(1, 0)
	return table, closure, goClosure, location
}()

// AsTable returns v if it is a table, or else nil. T must be [Table], or the struct that begins with
// one and that v was made from.
func AsTable[T any](v Value) *T { return (*T)(dataIf(v, tableKind)) }

// TableValue returns a [Table], or a struct that begins with one, as Lua code holds it.
func TableValue[T any](table *T) Value { return join(tableKind, unsafe.Pointer(table)) }

// AsGoClosure is [AsTable] for a [GoClosure].
func AsGoClosure[T any](v Value) *T { return (*T)(dataIf(v, goClosureKind)) }

// GoClosureValue is [TableValue] for a [GoClosure].
func GoClosureValue[T any](closure *T) Value { return join(goClosureKind, unsafe.Pointer(closure)) }

// AsClosure returns v if it is a function written in Lua, or else nil.
func AsClosure(v Value) *Closure { return (*Closure)(dataIf(v, closureKind)) }

// Value returns the closure as Lua code holds it.
func (c *Closure) Value() Value { return join(closureKind, unsafe.Pointer(c)) }

func dataIf(v Value, kind unsafe.Pointer) unsafe.Pointer {
	if w := split(v); w.kind == kind {
		return w.data
	}
	return nil
}

// Address identifies a table, function or coroutine.
func Address(v Value) *byte { return (*byte)(split(v).data) }

// Identical reports whether two values are copies of one. It is quicker than ==, and may be false
// for numbers or strings that are equal.
func Identical(a, b Value) bool { return split(a) == split(b) }

// NewString returns a copy of text as a Value. A short one takes one allocation in place of two.
func NewString(text []byte) Value {
	var header *string
	var data []byte
	switch {
	case len(text) <= 16:
		both := new(withBytes[[16]byte])
		header, data = &both.header, both.data[:]
	case len(text) <= 48:
		both := new(withBytes[[48]byte])
		header, data = &both.header, both.data[:]
	default:
		return string(text)
	}
	*header = unsafe.String(&data[0], copy(data, text))
	return join(split("").kind, unsafe.Pointer(header))
}

type withBytes[A any] struct {
	header string
	data   A
}

// A Box is the memory that a Value which is a number points to. Go allocates one for each number
// that is put in an interface; these methods let the caller supply it. Every Value made from a box
// changes when the box is next written to.
type Box struct{ bits uint64 }

// Float puts x in the box, and returns it as a Value.
func (b *Box) Float(x float64) Value {
	*(*float64)(unsafe.Pointer(b)) = x
	return join(split(0.0).kind, unsafe.Pointer(b))
}

// Int puts i in the box, and returns it as a Value.
func (b *Box) Int(i int64) Value {
	b.bits = uint64(i)
	return join(split(int64(0)).kind, unsafe.Pointer(b))
}

// Copy puts a float64 or an int64 in the box, and returns it as a Value.
func (b *Box) Copy(number Value) Value {
	w := (*words)(unsafe.Pointer(&number))
	*b, w.data = *(*Box)(w.data), unsafe.Pointer(b)
	return number
}

// Holds reports whether v was made from the box.
func (b *Box) Holds(v Value) bool { return (*words)(unsafe.Pointer(&v)).data == unsafe.Pointer(b) }
