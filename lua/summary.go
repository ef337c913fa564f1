package lua

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// How much of some values summarise shows.
const (
	summarisedDepth   = 2
	summarisedEntries = 40  // in all
	summarisedBytes   = 120 // of a string
)

// summarise writes values briefly. Unlike describe, it calls no metamethod and starts no traversal, so the
// program cannot tell.
func (vm *VM) summarise(values ...Value) string {
	s := summariser{vm: vm, entries: summarisedEntries}
	return strings.Join(s.list(values, summarisedDepth), ", ")
}

type summariser struct {
	vm      *VM
	entries int // that may yet be shown
}

func (s *summariser) list(values []Value, depth int) (texts []string) {
	for _, v := range values {
		if s.entries <= 0 {
			return append(texts, "...")
		}
		texts = append(texts, s.value(v, depth))
	}
	return texts
}

func (s *summariser) value(v Value, depth int) string {
	s.entries--
	if table, ok := AsTable(v); ok {
		return s.table(table, depth)
	}
	switch v := v.(type) {
	case string:
		return quoteStart(v, summarisedBytes)
	case bool:
		return fmt.Sprint(v)
	}
	text, _ := s.vm.ToText(v)
	return cmp.Or(text, TypeName(v))
}

// table shows the sequence, and then the other entries in the order of their keys' text.
func (s *summariser) table(table *Table, depth int) string {
	type field struct {
		key   string
		value Value
	}
	var sequence []Value
	for len(sequence) <= summarisedEntries && table.At(len(sequence)+1) != nil {
		sequence = append(sequence, table.At(len(sequence)+1))
	}
	var fields []field
	for key, v := range table.Entries() {
		if depth == 0 {
			return "{...}"
		} else if len(sequence) > summarisedEntries {
			break
		}
		text := (&summariser{vm: s.vm}).value(key, 0)
		if name, _ := key.(string); identifier.MatchString(name) {
			fields = append(fields, field{name, v})
		} else if !s.indexes(key, len(sequence)) {
			fields = append(fields, field{"[" + text + "]", v})
		}
	}
	slices.SortFunc(fields, func(a, b field) int { return cmp.Compare(a.key, b.key) })
	entries := s.list(sequence, depth-1)
	for _, f := range fields {
		if s.entries <= 0 {
			entries = append(entries, "...")
			break
		}
		entries = append(entries, f.key+" = "+s.value(f.value, depth-1))
	}
	if n := len(entries); n > 1 && entries[n-2] == "..." {
		entries = entries[:n-1]
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// indexes reports whether a key is a whole number from 1 to n.
func (s *summariser) indexes(key Value, n int) bool {
	x, _ := ToNumber(key)
	return 1 <= x && x <= float64(n) && key == s.vm.Integer(int(x))
}
