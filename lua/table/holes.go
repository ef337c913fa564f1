package table

import "math/bits"

// maxWidened bounds the array parts that widenArray makes, and so the time that it takes.
const maxWidened = 256

// widenArray is given a key that lies beyond a gap after the array part, and reports whether the array
// part has grown to take it in.
//
// The length of a list with holes is the end of any run of elements, but real carts count on the one that
// Lua 5.3 finds. When its hash part is full, which is at each power of two, Lua takes as the array part the
// largest power of two that would be more than half full. So this does the same for a table of numbers alone.
func (t *Table) widenArray(key int64) bool {
	var sparse map[int64]Value
	if t.extras != nil {
		sparse = t.extras.sparse
	}
	hashed := len(sparse)
	if key > int64(min(maxWidened, 2*(len(t.base.Array)+hashed+1))) || hashed > maxWidened || hashed&(hashed-1) != 0 ||
		len(t.slots)+len(t.base.Hash) > 0 || t.At64(0) != nil || sparse[key] != nil {
		return false
	}
	size := t.denseSize(key, sparse)
	if int64(size) < key {
		return false
	}
	t.base.Array = append(t.base.Array, make([]Value, size-len(t.base.Array))...)
	for i, v := range sparse {
		if 0 < i && i <= int64(size) {
			t.base.Array[i-1] = v
			delete(sparse, i)
		}
	}
	return true
}

// denseSize returns the largest power of two up to which more than half the keys are set, with a new one.
func (t *Table) denseSize(key int64, sparse map[int64]Value) (size int) {
	var counts [64]int // by the power of two that is next above each key
	count := func(i int64) {
		if 0 < i && i <= maxWidened {
			counts[bits.Len64(uint64(i-1))]++
		}
	}
	count(key)
	for i := range sparse {
		count(i)
	}
	for i, v := range t.base.Array {
		if v != nil {
			count(int64(i + 1))
		}
	}
	for power, used := 0, 0; 1<<power <= maxWidened; power++ {
		used += counts[power]
		if 2*used > 1<<power {
			size = 1 << power
		}
	}
	return size
}
