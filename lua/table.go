package lua

import (
	"iter"
	"sort"
)

// NewTable returns an empty table.
func NewTable() *Table { return &Table{hash: map[Value]Value{}} }

// NewList returns a table that takes items as its elements 1 to len(items).
func NewList(items []Value) *Table { return &Table{array: items, hash: map[Value]Value{}} }

// position returns key as an index from 1, if it is one.
func position(key Value) (int, bool) {
	n, _ := key.(float64)
	i := int(n)
	return i, n >= 1 && n <= MaxInteger && float64(i) == n
}

// Get returns t[key].
func (t *Table) Get(key Value) Value {
	if i, ok := position(key); ok && i <= len(t.array) {
		return t.array[i-1]
	}
	return t.hash[key]
}

// At returns t[i].
func (t *Table) At(i int) Value {
	if 0 < i && i <= len(t.array) {
		return t.array[i-1]
	}
	if len(t.hash) == 0 {
		return nil
	}
	return t.hash[float64(i)]
}

// SetAt sets t[i]. Unlike go-lua's own store, it takes constant time for any i.
func (t *Table) SetAt(i int, v Value) {
	switch {
	case 0 < i && i <= len(t.array):
		t.array[i-1] = v
	case i == len(t.array)+1 && v != nil && !t.evictSparseArray():
		t.extendArray(v)
	default:
		t.setHash(nil, integer(i), v)
	}
}

// SetField sets t[name].
func (t *Table) SetField(name string, v Value) { t.setHash(nil, name, v) }

// set sets t[key], where key is neither nil nor NaN.
func (t *Table) set(ids *identities, key, v Value) {
	if i, ok := position(key); ok && i <= len(t.array)+1 {
		t.SetAt(i, v)
	} else {
		t.setHash(ids, key, v)
	}
}

// setHash needs ids only if key is an object.
func (t *Table) setHash(ids *identities, key, v Value) {
	t.flags = 0
	if v == nil {
		delete(t.hash, key)
		return
	}
	before := len(t.hash)
	if t.hash[key] = v; len(t.hash) > before {
		t.noteNewKey(ids, key)
	}
}

// extendArray appends v, and then the elements that follow it in the hash part.
func (t *Table) extendArray(v Value) {
	for v != nil {
		t.array = append(t.array, v)
		if len(t.hash) == 0 {
			return
		}
		delete(t.hash, float64(len(t.array)))
		v = t.hash[float64(len(t.array)+1)]
	}
}

// evictSparseArray moves a full but mostly empty array part to the hash part, rather than let it
// grow. A queue would otherwise keep a slot for every item that ever passed through it.
func (t *Table) evictSparseArray() bool {
	const smallest = 256
	if len(t.array) < smallest || len(t.array) < cap(t.array) {
		return false
	}
	used := 0
	for _, v := range t.array {
		if v != nil {
			used++
		}
	}
	if used > len(t.array)/4 {
		return false
	}
	for i, v := range t.array {
		if v != nil {
			t.hash[integer(i+1)] = v
		}
	}
	t.array, t.iterationKeys = nil, nil
	return true
}

// Len returns #t.
func (t *Table) Len() int {
	low, high := 0, len(t.array) // t[low] is set or low is 0; t[high] is nil
	if high == 0 || t.array[high-1] != nil {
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
		t.shift(i+1, i, n-i)
	}
	t.SetAt(i, v)
}

// Remove takes out the element at index i, from 1 to Len(), and moves later elements down.
func (t *Table) Remove(i int) Value {
	n, v := t.Len(), t.At(i)
	t.shift(i, i+1, n-i)
	t.SetAt(n, nil)
	return v
}

// shift copies count elements, which may overlap their new places.
func (t *Table) shift(to, from, count int) {
	if max(to, from)+count-1 <= len(t.array) {
		copy(t.array[to-1:], t.array[from-1:from-1+count])
		return
	}
	for i := range steps(count, to > from) {
		t.SetAt(to+i, t.At(from+i))
	}
}

// steps counts from 0 to count-1, or back.
func steps(count int, backwards bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range count {
			if backwards {
				i = count - 1 - i
			}
			if !yield(i) {
				return
			}
		}
	}
}
