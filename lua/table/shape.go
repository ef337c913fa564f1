package table

import "slices"

// Limits on shared shapes. A table that would pass one gets a shape of its own.
const (
	maxSharedKeys = 64
	maxNamed      = 50_000 // shapes made by adding a name from the program's code
	maxOther      = 2_000  // and by adding any other string
)

// maxScanned is the most keys that are searched one by one.
const maxScanned = 8

// A Shape says which slot holds each string key. Tables that were given the same keys in the same
// order share one, which never changes. A table that is used as a dictionary has its own, which grows.
// Either way a key keeps its slot for as long as the table keeps the shape, so a [Site] can cache it.
type Shape struct {
	heap   *Heap
	keys   []Value        // strings, by slot
	slots  map[string]int // made when first needed, if there are many keys
	id     uint8          // spreads shapes over a site's cache
	shared bool

	// For a shared shape.
	grown  map[string]*Shape // by the key that is added
	sorted []uint8           // the slots in the order of their keys; made when first needed
	cursor int               // the index in sorted of the key that Next gave last

	missCached bool // a site has cached that this unshared shape lacks a key
}

// Shape returns the shared shape with these keys, or nil if there cannot be one.
func (h *Heap) Shape(keys []string) *Shape {
	s := h.empty
	for _, name := range keys {
		if s == nil || s.find(name) >= 0 {
			return nil
		}
		h.AddName(name)
		s = s.with(name, name)
	}
	return s
}

// NewTable returns a table of a shared shape, to be filled in through [Table.Slots].
func (s *Shape) NewTable() *Table {
	t, values := s.allocate(len(s.keys))
	t.slots = values
	return t
}

// Slots returns, in place, the values of the keys of the table's shape.
func (t *Table) Slots() []Value { return t.slots }

type withValues[A any] struct {
	Table
	values A
}

// allocate returns a table and some values, in one allocation if they are few.
func (s *Shape) allocate(count int) (t *Table, values []Value) {
	switch {
	case count == 0 || count > 8:
		t, values = new(Table), make([]Value, count)
	case count <= 2:
		both := new(withValues[[2]Value])
		t, values = &both.Table, both.values[:count]
	case count <= 4:
		both := new(withValues[[4]Value])
		t, values = &both.Table, both.values[:count]
	default:
		both := new(withValues[[8]Value])
		t, values = &both.Table, both.values[:count]
	}
	t.base.MetaTable, t.shape = &s.heap.hidden, s
	return t, values
}

// find returns the slot of a key, or -1.
func (s *Shape) find(name string) int {
	if len(s.keys) <= maxScanned {
		for slot, key := range s.keys {
			if key.(string) == name {
				return slot
			}
		}
		return -1
	}
	if s.slots == nil {
		if s.grown[name] != nil { // which saves a map for each shape that tables only pass through
			return -1
		}
		s.slots = make(map[string]int, len(s.keys))
		for slot, key := range s.keys {
			s.slots[key.(string)] = slot
		}
	}
	if slot, ok := s.slots[name]; ok {
		return slot
	}
	return -1
}

// with returns the shared shape that has one more key, or nil if there cannot be one.
func (s *Shape) with(name string, key Value) *Shape {
	if next := s.grown[name]; next != nil || !s.shared || len(s.keys) == maxSharedKeys {
		return next
	}
	h := s.heap
	count, limit := &h.otherShapes, maxOther
	if h.names[name] {
		count, limit = &h.namedShapes, maxNamed
	}
	if *count == limit {
		return nil
	}
	*count++
	if s.grown == nil {
		s.grown = map[string]*Shape{}
	}
	next := &Shape{heap: h, keys: append(slices.Clip(s.keys), key), id: uint8(h.namedShapes + h.otherShapes), shared: true}
	s.grown[name] = next
	return next
}

// addSlot gives the table a shape with one more key, and returns its slot.
func (t *Table) addSlot(name string, key Value) int {
	s := t.shape
	if next := s.with(name, key); next != nil {
		t.grow(next)
		return len(t.slots) - 1
	}
	switch {
	case len(t.slots) == cap(t.slots) && t.countFields() < len(t.slots)/2:
		s = t.dropClearedSlots()
	case s.shared:
		s = &Shape{heap: s.heap, keys: slices.Clone(s.keys)}
	case s.missCached:
		s = &Shape{heap: s.heap, keys: s.keys, slots: s.slots}
	}
	if s.slots != nil {
		s.slots[name] = len(s.keys)
	}
	s.keys = append(s.keys, key)
	t.grow(s)
	return len(t.slots) - 1
}

// grow gives the table a shape that has one more slot.
func (t *Table) grow(shape *Shape) {
	if cap(t.slots) == 0 {
		t.slots = make([]Value, 0, 4)
	}
	t.shape, t.slots = shape, append(t.slots, nil)
}

func (t *Table) countFields() (count int) {
	for _, v := range t.slots {
		if v != nil {
			count++
		}
	}
	return count
}

// dropClearedSlots returns the unshared shape of the slots that are left.
func (t *Table) dropClearedSlots() *Shape {
	s := &Shape{heap: t.shape.heap}
	var kept []Value
	for slot, v := range t.slots {
		if v != nil {
			s.keys, kept = append(s.keys, t.shape.keys[slot]), append(kept, v)
		}
	}
	t.slots = kept
	if t.extras != nil {
		t.extras.order = nil // it refers to slots
	}
	return s
}
