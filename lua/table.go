package lua

import (
	"sort"

	"tty8/lua/golua"
)

// A Table is a Lua table. Its methods are raw: they ignore metamethods.
type Table golua.Table

// AsTable returns v as a table, if it is one.
func AsTable(v Value) (*Table, bool) {
	table, ok := golua.AsTable(v)
	return (*Table)(table), ok
}

// Value returns the table as Lua code holds it.
func (t *Table) Value() Value { return (*golua.Table)(t).Value() }

// Metatable returns the table's metatable, or nil.
func (t *Table) Metatable() *Table { return (*Table)(t.MetaTable) }

// SetMetatable sets the table's metatable, or with nil removes it.
func (t *Table) SetMetatable(meta *Table) { t.MetaTable = (*golua.Table)(meta) }

// ArrayLen returns how many elements, from 1, are stored side by side.
func (t *Table) ArrayLen() int { return len(t.Array) }

// NewTable returns an empty table.
func NewTable() *Table { return &Table{Hash: map[Value]Value{}} }

// NewList returns a table that takes items as its elements 1 to len(items).
func NewList(items []Value) *Table { return &Table{Array: items, Hash: map[Value]Value{}} }

// position returns key as an index from 1, if it is one.
func position(key Value) (int, bool) {
	n, _ := key.(float64)
	i := int(n)
	return i, n >= 1 && n <= MaxInteger && float64(i) == n
}

// Get returns t[key].
func (t *Table) Get(key Value) Value {
	if i, ok := position(key); ok && i <= len(t.Array) {
		return t.Array[i-1]
	}
	return t.Hash[key]
}

// At returns t[i].
func (t *Table) At(i int) Value {
	if 0 < i && i <= len(t.Array) {
		return t.Array[i-1]
	}
	if len(t.Hash) == 0 {
		return nil
	}
	return t.Hash[float64(i)]
}

// SetAt sets t[i]. Unlike go-lua's own store, it takes constant time for any i.
func (t *Table) SetAt(i int, v Value) {
	switch {
	case 0 < i && i <= len(t.Array):
		t.Array[i-1] = v
	case i == len(t.Array)+1 && v != nil && !t.evictSparseArray():
		t.extendArray(v)
	default:
		t.setHash(nil, Integer(i), v)
	}
}

// SetField sets t[name].
func (t *Table) SetField(name string, v Value) { t.setHash(nil, name, v) }

// set sets t[key], where key is neither nil nor NaN.
func (t *Table) set(ids *identities, key, v Value) {
	if i, ok := position(key); ok && i <= len(t.Array)+1 {
		t.SetAt(i, v)
	} else {
		t.setHash(ids, key, v)
	}
}

// setHash needs ids only if key is an object.
func (t *Table) setHash(ids *identities, key, v Value) {
	t.Flags = 0
	if v == nil {
		delete(t.Hash, key)
		return
	}
	before := len(t.Hash)
	t.Hash[key] = v
	if len(t.Hash) > before {
		t.noteNewKey(ids, key)
	}
}

// extendArray appends v, and then the elements that follow it in the hash part.
func (t *Table) extendArray(v Value) {
	for v != nil {
		t.Array = append(t.Array, v)
		if len(t.Hash) == 0 {
			return
		}
		delete(t.Hash, float64(len(t.Array)))
		v = t.Hash[float64(len(t.Array)+1)]
	}
}

// evictSparseArray moves a full but mostly empty array part to the hash part, rather than let it
// grow. A queue would otherwise keep a slot for every item that ever passed through it.
func (t *Table) evictSparseArray() bool {
	const smallest = 256
	if len(t.Array) < smallest || len(t.Array) < cap(t.Array) {
		return false
	}
	used := 0
	for _, v := range t.Array {
		if v != nil {
			used++
		}
	}
	if used > len(t.Array)/4 {
		return false
	}
	for i, v := range t.Array {
		if v != nil {
			t.Hash[Integer(i+1)] = v
		}
	}
	t.Array, t.IterationKeys = nil, nil
	return true
}

// Len returns #t.
func (t *Table) Len() int {
	low, high := 0, len(t.Array) // t[low] is set or low is 0; t[high] is nil
	if high == 0 || t.Array[high-1] != nil {
		for low, high = high, high+1; t.At(high) != nil && high < MaxInteger; {
			low, high = high, high*2
		}
	}
	return low + sort.Search(high-low-1, func(i int) bool { return t.At(low+i+1) == nil })
}

// Insert puts v at index i, from 1 to Len()+1, and moves later elements up.
func (t *Table) Insert(i int, v Value) {
	n := t.Len()
	if i <= n {
		t.SetAt(n+1, t.At(n))
		t.Shift(i+1, i, n-i)
	}
	t.SetAt(i, v)
}

// Remove takes out the element at index i, from 1 to Len(), and moves later elements down.
func (t *Table) Remove(i int) Value {
	n, v := t.Len(), t.At(i)
	t.Shift(i, i+1, n-i)
	t.SetAt(n, nil)
	return v
}

// Shift copies count elements, which may overlap their new places.
func (t *Table) Shift(to, from, count int) {
	if max(to, from)+count-1 <= len(t.Array) {
		copy(t.Array[to-1:], t.Array[from-1:from-1+count])
		return
	}
	for i := range count {
		if to > from {
			i = count - 1 - i
		}
		t.SetAt(to+i, t.At(from+i))
	}
}
