// Package table is Lua's tables, without their metamethods.
//
// A [Table] is one of go-lua's with more behind it. go-lua itself reads and replaces the elements of
// its array part, and the entries whose keys are booleans, objects or fractions. String keys are kept
// in slots, which a [Shape] names, and other whole numbers in a map of their own. Go's map with
// interface keys, which go-lua would use for both, is several times slower.
//
// go-lua reaches those, and every new key, through one hidden metatable that all tables share.
// The metatable that a program sets is a field that go-lua never sees.
package table

import (
	"iter"

	"tty8/lua/golua"
	"tty8/lua/number"
)

// A Value is any Lua value.
type Value = golua.Value

// A Table is a Lua table. It is made by a [Heap].
type Table struct {
	base   golua.Table
	slots  []Value // nil where a field is not set
	shape  *Shape
	meta   *Table
	extras *extras // nil until needed
}

// extras are the parts that most tables never need.
type extras struct {
	zero   Value           // t[0], with which many lists start
	sparse map[int64]Value // the other whole numbers that are not in the array part
	order  *keyOrder
}

func (t *Table) needExtras() *extras {
	if t.extras == nil {
		t.extras = new(extras)
	}
	return t.extras
}

// As returns v if it is a table, or else nil.
func As(v Value) *Table { return golua.AsTable[Table](v) }

// Value returns the table as Lua code holds it.
func (t *Table) Value() Value { return golua.TableValue(t) }

// Metatable returns the table's metatable, or nil.
func (t *Table) Metatable() *Table { return t.meta }

// SetMetatable sets the table's metatable, or with nil removes it.
func (t *Table) SetMetatable(meta *Table) { t.meta = meta }

// Array returns, in place, the elements from 1 that are stored side by side. Some may be nil.
func (t *Table) Array() []Value { return t.base.Array }

// wholeNumber returns key as an integer, if it is a number with such a value.
func wholeNumber(key Value) (int64, bool) {
	if x, ok := key.(float64); ok {
		return number.FloatToInt(x)
	}
	i, ok := key.(int64)
	return i, ok
}

// Get returns t[key].
func (t *Table) Get(key Value) Value {
	if name, ok := key.(string); ok {
		return t.Field(name)
	}
	if i, ok := wholeNumber(key); ok {
		return t.At64(i)
	}
	if len(t.base.Hash) == 0 {
		return nil
	}
	return t.base.Hash[key]
}

// Field returns t[name].
func (t *Table) Field(name string) Value {
	if slot := t.shape.find(name); slot >= 0 {
		return t.slots[slot]
	}
	return nil
}

// At returns t[i].
func (t *Table) At(i int) Value { return t.At64(int64(i)) }

// At64 returns t[i].
func (t *Table) At64(i int64) Value {
	switch {
	case uint64(i-1) < uint64(len(t.base.Array)):
		return t.base.Array[i-1]
	case t.extras == nil:
		return nil
	case i == 0:
		return t.extras.zero
	}
	return t.extras.sparse[i]
}

// Set sets t[key], where key is neither nil nor NaN.
func (t *Table) Set(key, v Value) {
	if name, ok := key.(string); ok {
		t.setField(name, key, v)
		return
	}
	if i, ok := wholeNumber(key); ok {
		t.SetAt64(i, v)
		return
	}
	if v == nil {
		delete(t.base.Hash, key)
		return
	}
	if t.base.Hash == nil {
		t.base.Hash = map[Value]Value{}
	}
	before := len(t.base.Hash)
	t.base.Hash[key] = v
	if len(t.base.Hash) > before {
		// This numbers an object now, in the program's order, rather than later in the Go map's.
		t.noteNewKey(t.shape.heap.sortKey(key))
	}
}

// SetField sets t[name].
func (t *Table) SetField(name string, v Value) { t.setField(name, name, v) }

// setField is given the name as a Value too, to save boxing it again.
func (t *Table) setField(name string, key, v Value) {
	slot := t.shape.find(name)
	if slot < 0 && v == nil {
		return
	}
	if slot < 0 {
		slot = t.addSlot(name, key)
	}
	if t.slots[slot] == nil && v != nil && t.isOrdered() {
		t.noteNewKey(t.fieldSortKey(slot))
	}
	t.slots[slot] = v
}

// SetAt sets t[i].
func (t *Table) SetAt(i int, v Value) { t.SetAt64(int64(i), v) }

// SetAt64 sets t[i].
func (t *Table) SetAt64(i int64, v Value) {
	switch size := int64(len(t.base.Array)); {
	case 0 < i && i <= size:
		t.base.Array[i-1] = v
	case i == size+1 && v != nil && !t.evictSparseArray():
		t.extendArray(v)
	case v != nil && i > size && t.shape.heap.Integers && t.widenArray(i):
		t.base.Array[i-1] = v
	case v != nil || t.extras != nil:
		t.setSparse(i, v)
	}
}

func (t *Table) setSparse(i int64, v Value) {
	e := t.needExtras()
	if v != nil && e.order != nil && t.At64(i) == nil {
		t.noteNewKey(t.shape.heap.sortKey(t.shape.heap.Integer(i)))
	}
	switch {
	case i == 0:
		e.zero = v
	case v == nil:
		delete(e.sparse, i)
	case e.sparse == nil:
		e.sparse = map[int64]Value{i: v}
	default:
		e.sparse[i] = v
	}
}

// extendArray appends v, and then the sparse elements that follow it.
func (t *Table) extendArray(v Value) {
	if t.base.Array == nil {
		t.base.Array = make([]Value, 0, 4)
	}
	for v != nil {
		t.base.Array = append(t.base.Array, v)
		if t.extras == nil || len(t.extras.sparse) == 0 {
			return
		}
		size := int64(len(t.base.Array))
		delete(t.extras.sparse, size)
		v = t.extras.sparse[size+1]
	}
}

// evictSparseArray empties an array part that is full but mostly nil, rather than let it grow.
// A queue would otherwise keep a slot for every item that ever passed through it.
func (t *Table) evictSparseArray() bool {
	const smallest = 256
	array := t.base.Array
	if len(array) < smallest || len(array) < cap(array) {
		return false
	}
	used := 0
	for _, v := range array {
		if v != nil {
			used++
		}
	}
	if used > len(array)/4 {
		return false
	}
	t.base.Array, t.needExtras().order = nil, nil
	for i, v := range array {
		if v != nil {
			t.setSparse(int64(i+1), v)
		}
	}
	return true
}

// Len returns #t.
func (t *Table) Len() int {
	array := t.base.Array
	low, high := 0, len(array) // t[low] is set or low is 0; t[high] is nil
	if high == 0 || array[high-1] != nil {
		if t.extras == nil {
			return high
		}
		for low, high = high, high+1; t.At(high) != nil && high < high*2; {
			low, high = high, high*2
		}
	}
	for high-low > 1 {
		if middle := low + (high-low+1)/2; t.At(middle) == nil {
			high = middle
		} else {
			low = middle
		}
	}
	return low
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
	if array := t.base.Array; max(to, from)+count-1 <= len(array) {
		copy(array[to-1:], array[from-1:from-1+count])
		return
	}
	for i := range count {
		if to > from {
			i = count - 1 - i
		}
		t.SetAt(to+i, t.At(from+i))
	}
}

// References yields all that the table keeps alive, in no fixed order. Some may be nil.
func (t *Table) References() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		more := t.meta == nil || yield(t.meta.Value())
		for _, values := range [...][]Value{t.base.Array, t.slots} {
			for _, v := range values {
				more = more && yield(v)
			}
		}
		for key, v := range t.base.Hash {
			more = more && yield(key) && yield(v)
		}
		if t.extras != nil {
			more = more && yield(t.extras.zero)
			for _, v := range t.extras.sparse {
				more = more && yield(v)
			}
		}
	}
}

// Entries yields the keys and values in no fixed order. Unlike [Table.Next], it leaves any traversal undisturbed.
func (t *Table) Entries() iter.Seq2[Value, Value] {
	return func(yield func(key, v Value) bool) {
		heap, more := t.shape.heap, true
		give := func(key, v Value) { more = more && (v == nil || yield(key, v)) }
		for i := 0; more && i < len(t.base.Array); i++ {
			give(heap.Integer(int64(i+1)), t.base.Array[i])
		}
		for slot, v := range t.slots {
			give(t.shape.keys[slot], v)
		}
		for key, v := range t.base.Hash {
			give(key, v)
		}
		if t.extras != nil {
			give(heap.Integer(0), t.extras.zero)
			for i, v := range t.extras.sparse {
				give(heap.Integer(i), v)
			}
		}
	}
}
