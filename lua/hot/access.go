package hot

// This file reads and writes tables' entries. Each function fails its statement if it would have to
// call a metamethod or raise an error.

import (
	"math"

	"tty8/lua/golua"
	"tty8/lua/number"
	"tty8/lua/table"
)

// maxInheritance is how many __index tables are followed.
const maxInheritance = 16

// A field is a place in code that reads or writes a constant string key.
type field struct {
	table.Site
	handler   table.Site // __index or __newindex, in the metatable that led here
	inherited *field     // the same key, one metatable further
}

func newField(key Value) *field { return &field{Site: table.NewSite(key)} }

func (f *field) inherit(event string) *field {
	if f.inherited == nil {
		f.inherited = &field{Site: table.NewSite(f.Key()), handler: table.NewSite(event)}
	}
	return f.inherited
}

func (t *Thread) fail() Value {
	t.failed = true
	return nil
}

// lookUp reads a field that is not where its site found it last.
func (t *Thread) lookUp(object Value, f *field) Value {
	for range maxInheritance {
		meta := t.runtime.StringMeta
		holder := table.As(object)
		if holder != nil {
			if v := f.Get(holder); v != nil || holder.Metatable() == nil {
				return v
			}
			meta = holder.Metatable()
		} else if _, ok := object.(string); !ok {
			break
		}
		f = f.inherit("__index")
		object = f.handler.Get(meta)
		if object == nil && holder != nil {
			return nil
		}
	}
	return t.fail()
}

func (t *Thread) element(object Value, i int64) Value {
	holder := table.As(object)
	if holder == nil {
		return t.fail()
	}
	if v := holder.At64(i); v != nil || holder.Metatable() == nil {
		return v
	}
	return t.inherited(holder, t.runtime.Heap.Integer(i))
}

func (t *Thread) index(object, key Value) Value {
	holder := table.As(object)
	if holder == nil {
		return t.fail()
	}
	if i, array := arrayIndex(key), holder.Array(); i < uint64(len(array)) && array[i] != nil {
		return array[i]
	}
	if v := holder.Get(key); v != nil || holder.Metatable() == nil {
		return v
	}
	return t.inherited(holder, key)
}

// arrayIndex returns a key's index from 0 if it is a whole number, and otherwise one that no array has.
func arrayIndex(key Value) uint64 {
	if i, ok := key.(int64); ok {
		return uint64(i - 1)
	}
	if x, ok := key.(float64); ok && float64(int64(x)) == x {
		return uint64(int64(x) - 1)
	}
	return math.MaxUint64
}

// inherited reads an entry that a table itself lacks.
func (t *Thread) inherited(holder *table.Table, key Value) Value {
	for range maxInheritance {
		parent := t.metamethod(golua.OpGetTable, holder.Value())
		if parent == nil {
			return nil
		}
		holder = table.As(parent)
		if holder == nil {
			break
		}
		if v := holder.Get(key); v != nil {
			return v
		}
	}
	return t.fail()
}

func (t *Thread) length(object Value) int {
	if holder := table.As(object); holder != nil && (holder.Metatable() == nil || t.metamethod(golua.OpLength, object) == nil) {
		return holder.Len()
	}
	text, ok := object.(string)
	if !ok {
		t.failed = true
	}
	return len(text)
}

// The stores below report whether they were made, and leave the statement's failure to the caller.

func (t *Thread) setField(object Value, f *field, v Value) bool {
	holder := table.As(object)
	if holder == nil || holder.Metatable() != nil && f.Get(holder) == nil && f.inherit("__newindex").handler.Get(holder.Metatable()) != nil {
		return false
	}
	f.Set(holder, v)
	return true
}

func (t *Thread) setElement(object Value, i int64, v Value) bool {
	holder := table.As(object)
	if holder == nil || holder.Metatable() != nil && holder.At64(i) == nil && t.metamethod(golua.OpSetTable, object) != nil {
		return false
	}
	if array := holder.Array(); uint64(i-1) < uint64(len(array)) {
		array[i-1] = v
	} else {
		holder.SetAt64(i, v)
	}
	return true
}

func (t *Thread) setIndex(object, key, v Value) bool {
	if n, ok := number.From(key); ok {
		if i, ok := n.ToInt(); ok {
			return t.setElement(object, i, v)
		}
		if math.IsNaN(n.Float) {
			return false
		}
		key = n.Float // a copy, as it may be in a register's box
	}
	holder := table.As(object)
	if holder == nil || key == nil || t.metamethod(golua.OpSetTable, object) != nil && holder.Get(key) == nil {
		return false
	}
	holder.Set(key, v)
	return true
}
