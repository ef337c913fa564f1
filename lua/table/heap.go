package table

import (
	"maps"
	"weak"

	"tty8/lua/golua"
	"tty8/lua/number"
)

// A Heap makes one program's tables, and holds what they share.
type Heap struct {
	Integers bool            // whole numbers that are keys come back as int64s, not float64s
	Work     func(steps int) // is told of long sorts

	hidden       golua.Table
	empty        *Shape
	names        map[string]bool // see AddName
	namedShapes  int             // shared shapes made by adding one of the names,
	otherShapes  int             // and by adding any other key
	ids          map[weak.Pointer[byte]]uint32
	lastID       uint32
	sweepIDsPast int
}

// NewHeap returns a heap whose hidden metatable has these metamethods.
func NewHeap(metamethods map[Value]Value) *Heap {
	h := &Heap{Work: func(int) {}, hidden: golua.Table{Hash: metamethods}, names: map[string]bool{}, ids: map[weak.Pointer[byte]]uint32{}}
	h.empty = &Shape{heap: h, shared: true}
	return h
}

// HiddenMetatable returns the metatable that go-lua sees on every table.
func (h *Heap) HiddenMetatable() Value { return golua.TableValue(&h.hidden) }

// AddName notes a string that stands in the program's code, and so is likely to name a field of
// many tables.
func (h *Heap) AddName(name string) { h.names[name] = true }

// New returns an empty table.
func (h *Heap) New() *Table { return h.empty.NewTable() }

// NewList returns a table that takes items as its elements 1 to len(items).
func (h *Heap) NewList(items []Value) *Table {
	t := h.New()
	t.base.Array = items
	return t
}

// NewArray returns a table with an array part of a size, to be filled in through [Table.Array].
func (h *Heap) NewArray(size int) *Table {
	t, values := h.empty.allocate(size)
	t.base.Array = values
	return t
}

// ID numbers tables, functions and coroutines in the order in which a program first needs it, since
// their addresses differ from run to run.
func (h *Heap) ID(object Value) uint32 {
	if t := As(object); t != nil {
		id := &t.base.Spare32
		if *id == 0 {
			h.lastID++
			*id = h.lastID
		}
		return *id
	}
	handle := weak.Make(golua.Address(object))
	if id, ok := h.ids[handle]; ok {
		return id
	}
	if len(h.ids) > h.sweepIDsPast {
		maps.DeleteFunc(h.ids, func(handle weak.Pointer[byte], _ uint32) bool { return handle.Value() == nil })
		h.sweepIDsPast = 2*len(h.ids) + 1024
	}
	h.lastID++
	h.ids[handle] = h.lastID
	return h.lastID
}

// Integer returns i as the program's kind of whole number.
func (h *Heap) Integer(i int64) Value {
	if h.Integers {
		return number.BoxInt(i)
	}
	return number.BoxDouble(float64(i))
}
