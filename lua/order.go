package lua

import (
	"cmp"
	"container/heap"
	"maps"
	"slices"
	"weak"

	"tty8/lua/golua"
)

// Tables are traversed in an order that depends on their keys alone, so that a run repeats:
// indices from 1, other numbers, strings, false, true, and then objects by identity.
const (
	rankIndex = iota
	rankNumber
	rankString
	rankBool
	rankObject
)

type sortKey struct {
	key    Value
	rank   int
	number float64
}

func sortKeyOf(ids *identities, key Value) sortKey {
	switch k := key.(type) {
	case float64:
		if _, ok := position(key); ok {
			return sortKey{key, rankIndex, k}
		}
		return sortKey{key, rankNumber, k}
	case string:
		return sortKey{key, rankString, 0}
	case bool:
		if k {
			return sortKey{key, rankBool, 1}
		}
		return sortKey{key, rankBool, 0}
	}
	return sortKey{key, rankObject, float64(ids.of(key))}
}

func compareKeys(a, b sortKey) int {
	if a.rank == rankString && b.rank == rankString {
		return cmp.Compare(a.key.(string), b.key.(string))
	}
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.number, b.number))
}

// A keyOrder is the sorted keys of a table's hash part, as they were at some moment. Some may have
// been cleared since, and those added since wait in a heap: so neither emptying a table nor using
// it as a set of pending work sorts it again at every step.
type keyOrder struct {
	keys     []sortKey
	first    int // all before it have been cleared
	cursor   int // of the key given last, which is most often the one asked about next
	added    keyHeap
	outdated bool     // a traversal has begun since keys were added, so it must see them
	self     [1]Value // backs the table's iterationKeys
}

func (t *Table) order() *keyOrder {
	if t.IterationKeys == nil {
		return nil
	}
	return t.IterationKeys[0].(*keyOrder)
}

func (t *Table) sortKeys(thread *Thread) *keyOrder {
	const costOfKey = 200
	thread.Work(len(t.Hash) * costOfKey)
	o := &keyOrder{keys: make([]sortKey, 0, len(t.Hash))}
	for key := range t.Hash {
		o.keys = append(o.keys, sortKeyOf(&thread.vm.ids, key))
	}
	slices.SortFunc(o.keys, compareKeys)
	o.self[0] = o
	t.IterationKeys = o.self[:]
	return o
}

func (t *Table) noteNewKey(ids *identities, key Value) {
	switch o := t.order(); {
	case o == nil:
		if isObject(key) {
			ids.of(key) // now, in the program's order, rather than later in the Go map's
		}
	case len(o.added) > 2*len(t.Hash)+16:
		t.IterationKeys = nil
		t.noteNewKey(ids, key)
	default:
		heap.Push(&o.added, sortKeyOf(ids, key))
	}
}

// Next returns the entry of table that follows key, or the first if key is nil; nils at the end.
func (t *Thread) Next(table *Table, key Value) (Value, Value) {
	i, isIndex := position(key)
	if key == nil || isIndex && i <= len(table.Array) {
		for ; i < len(table.Array); i++ {
			if v := table.Array[i]; v != nil {
				return Integer(i + 1), v
			}
		}
		return table.firstInHash(t)
	}
	o := table.order()
	if o == nil || o.outdated {
		o = table.sortKeys(t)
	}
	at, found := o.cursor, o.cursor < len(o.keys) && o.keys[o.cursor].key == key
	if !found {
		at, found = slices.BinarySearchFunc(o.keys, sortKeyOf(&t.vm.ids, key), compareKeys)
	}
	if found {
		at++
	}
	for ; at < len(o.keys); at++ {
		if v := table.Hash[o.keys[at].key]; v != nil {
			o.cursor = at
			return o.keys[at].key, v
		}
	}
	return nil, nil
}

func (t *Table) firstInHash(thread *Thread) (Value, Value) {
	if len(t.Hash) == 0 {
		t.IterationKeys = nil
		return nil, nil
	}
	o := t.order()
	if o == nil || len(o.keys)-o.first > 2*len(t.Hash) {
		o = t.sortKeys(thread)
	}
	for o.first < len(o.keys) && t.Hash[o.keys[o.first].key] == nil {
		o.first++
	}
	for len(o.added) > 0 && t.Hash[o.added[0].key] == nil {
		heap.Pop(&o.added)
	}
	o.cursor, o.outdated = o.first, len(o.added) > 0
	var key Value
	if o.outdated && (o.first == len(o.keys) || compareKeys(o.added[0], o.keys[o.first]) < 0) {
		key = o.added[0].key
	} else {
		key = o.keys[o.first].key
	}
	return key, t.Hash[key]
}

type keyHeap []sortKey

func (h keyHeap) Len() int           { return len(h) }
func (h keyHeap) Less(i, j int) bool { return compareKeys(h[i], h[j]) < 0 }
func (h keyHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *keyHeap) Push(key any)      { *h = append(*h, key.(sortKey)) }
func (h *keyHeap) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}

// identities numbers objects as a program first needs it. Their addresses differ from run to run.
type identities struct {
	numbers map[weak.Pointer[byte]]uint64
	last    uint64
	sweepAt int
}

func (ids *identities) of(object Value) uint64 {
	handle := weak.Make(golua.Address(object))
	if id, ok := ids.numbers[handle]; ok {
		return id
	}
	if len(ids.numbers) >= ids.sweepAt {
		maps.DeleteFunc(ids.numbers, func(h weak.Pointer[byte], _ uint64) bool { return h.Value() == nil })
		ids.sweepAt = 2*len(ids.numbers) + 1024
	}
	ids.last++
	ids.numbers[handle] = ids.last
	return ids.last
}
