package lua

// This file does what the language's operators do, metamethods included, for code written in Go.

import (
	"fmt"
	"math"
	"strings"

	"tty8/lua/number"
)

// maxChain bounds a chain of __index or __newindex tables, which may be a loop.
const maxChain = 2000

// Metatable returns v's metatable, or nil.
func (vm *VM) Metatable(v Value) *Table {
	if table, ok := AsTable(v); ok {
		return table.Metatable()
	}
	if _, ok := v.(string); ok {
		return vm.runtime.StringMeta
	}
	return nil
}

// Metamethod returns an entry of v's metatable, or nil.
func (vm *VM) Metamethod(v Value, event string) Value {
	if meta := vm.Metatable(v); meta != nil {
		return meta.Field(event)
	}
	return nil
}

// callBinary calls the metamethod of a, or else of b, if either has one.
func (t *Thread) callBinary(event string, a, b Value) (result Value, found bool) {
	for _, operand := range [...]Value{a, b} {
		if handler := t.vm.Metamethod(operand, event); handler != nil {
			return t.Call(handler, a, b), true
		}
	}
	return nil, false
}

// Index returns object[key].
func (t *Thread) Index(object, key Value) Value {
	for range maxChain {
		table, isTable := AsTable(object)
		if isTable {
			if v := table.Get(key); v != nil {
				return v
			}
		}
		switch handler := t.vm.Metamethod(object, "__index"); {
		case handler == nil && isTable:
			return nil
		case handler == nil:
			t.Fail("%s", typeFault("index", object, variable{}))
		case IsFunction(handler):
			return t.Call(handler, object, key)
		default:
			object = handler
		}
	}
	t.Fail("'__index' chain too long; possibly a loop")
	return nil
}

// SetIndex does object[key] = v.
func (t *Thread) SetIndex(object, key, v Value) {
	for range maxChain {
		table, isTable := AsTable(object)
		switch handler := t.vm.Metamethod(object, "__newindex"); {
		case isTable && (handler == nil || table.Get(key) != nil):
			t.RawSet(table, key, v)
			return
		case handler == nil:
			t.Fail("%s", typeFault("index", object, variable{}))
		case IsFunction(handler):
			t.Call(handler, object, key, v)
			return
		default:
			object = handler
		}
	}
	t.Fail("'__newindex' chain too long; possibly a loop")
}

// RawSet sets table[key], ignoring metamethods.
func (t *Thread) RawSet(table *Table, key, v Value) {
	switch k := key.(type) {
	case nil:
		t.Fail("table index is nil")
	case float64:
		if math.IsNaN(k) {
			t.Fail("table index is NaN")
		}
	}
	table.Set(key, v)
}

// Equal returns a == b.
func (t *Thread) Equal(a, b Value) bool {
	if text, ok := a.(string); ok {
		t.Work(len(text))
	}
	if RawEqual(a, b) {
		return true
	}
	_, aIsTable := AsTable(a)
	if _, bIsTable := AsTable(b); !aIsTable || !bIsTable {
		return false
	}
	result, _ := t.callBinary("__eq", a, b)
	return Truthy(result)
}

// compare orders two numbers or two strings.
func (t *Thread) compare(a, b Value) (less, equal, ok bool) {
	x, aIsNumber := number.From(a)
	if y, bIsNumber := number.From(b); aIsNumber && bIsNumber {
		return x.Less(y), x.Equal(y), true
	}
	first, aIsString := a.(string)
	second, bIsString := b.(string)
	t.Work(min(len(first), len(second)))
	order := strings.Compare(first, second)
	return order < 0, order == 0, aIsString && bIsString
}

// Less returns a < b.
func (t *Thread) Less(a, b Value) bool {
	if less, _, ok := t.compare(a, b); ok {
		return less
	}
	result, ok := t.callBinary("__lt", a, b)
	if !ok {
		t.Fail("%s", compareFault(a, b))
	}
	return Truthy(result)
}

func (t *Thread) lessEqual(a, b Value) bool {
	if less, equal, ok := t.compare(a, b); ok {
		return less || equal
	}
	if result, ok := t.callBinary("__le", a, b); ok {
		return Truthy(result)
	}
	result, ok := t.callBinary("__lt", b, a)
	if !ok {
		t.Fail("%s", compareFault(a, b))
	}
	return !Truthy(result)
}

// Length returns #v, if v has a length.
func (t *Thread) Length(v Value) (Value, bool) {
	if s, ok := v.(string); ok {
		return t.vm.Integer(len(s)), true
	}
	table, ok := AsTable(v)
	if !ok {
		return nil, false
	}
	if handler := t.vm.Metamethod(v, "__len"); handler != nil {
		return t.Call(handler, v, v), true
	}
	return t.vm.Integer(table.Len()), true
}

// HasMetamethod reports whether v's metatable has an entry.
func (vm *VM) HasMetamethod(v Value, name string) bool { return vm.Metamethod(v, name) != nil }

// ToString returns what Lua's tostring does.
func (t *Thread) ToString(v Value) string {
	if handler := t.vm.Metamethod(v, "__tostring"); handler != nil {
		text, ok := t.vm.ToText(t.Call(handler, v))
		if !ok {
			t.Fail("'__tostring' must return a string")
		}
		return text
	}
	if text, ok := t.vm.ToText(v); ok {
		return text
	}
	switch {
	case v == nil:
		return "nil"
	case !isObject(v):
		return fmt.Sprint(v)
	}
	return fmt.Sprintf("%s: 0x%08x", describeType(v), t.vm.heap.ID(v))
}

// describeType is [TypeName], unless v is a table whose metatable has a __name.
func describeType(v Value) string {
	if table, ok := AsTable(v); ok && table.Metatable() != nil {
		if name, ok := table.Metatable().Field("__name").(string); ok {
			return name
		}
	}
	return TypeName(v)
}
