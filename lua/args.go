package lua

import (
	"cmp"
	"fmt"
)

// Arguments count from 1. A reader that finds the wrong type raises Lua's usual error.

// ArgCount returns the number of arguments.
func (t *Thread) ArgCount() int { return t.s.top - t.s.callInfo.function - 1 }

// Arg returns argument i, or nil if there is none.
func (t *Thread) Arg(i int) Value {
	s := t.s
	if i += s.callInfo.function; i < s.top {
		return s.stack[i]
	}
	return nil
}

// args returns the arguments from the ith on, in place.
func (t *Thread) args(i int) []Value {
	return t.s.stack[min(t.s.callInfo.function+i, t.s.top):t.s.top]
}

// Has reports whether argument i is there and not nil.
func (t *Thread) Has(i int) bool { return t.Arg(i) != nil }

// Bool returns whether argument i counts as true.
func (t *Thread) Bool(i int) bool { return Truthy(t.Arg(i)) }

// Number returns argument i, a number or a string that spells one.
func (t *Thread) Number(i int) float64 {
	if n, ok := t.Arg(i).(float64); ok {
		return n
	}
	n, ok := ToNumber(t.Arg(i))
	if !ok {
		t.failType(i, "number")
	}
	return n
}

// OptNumber is Number for an argument that may be left out.
func (t *Thread) OptNumber(i int, fallback float64) float64 {
	if !t.Has(i) {
		return fallback
	}
	return t.Number(i)
}

// Int returns argument i, a whole number. It is held within ±MaxInteger, so sums cannot overflow.
func (t *Thread) Int(i int) int { return int(min(max(t.int64(i), -MaxInteger), MaxInteger)) }

// OptInt is Int for an argument that may be left out.
func (t *Thread) OptInt(i, fallback int) int {
	if !t.Has(i) {
		return fallback
	}
	return t.Int(i)
}

func (t *Thread) int64(i int) int64 {
	n, ok := toBits(t.Number(i))
	if !ok {
		t.FailArg(i, notInteger)
	}
	return n
}

const notInteger = "number has no integer representation"

// String returns argument i, a string or a number.
func (t *Thread) String(i int) string {
	s, ok := t.vm.toText(t.Arg(i))
	if !ok {
		t.failType(i, "string")
	}
	return s
}

// OptString is String for an argument that may be left out.
func (t *Thread) OptString(i int, fallback string) string {
	if !t.Has(i) {
		return fallback
	}
	return t.String(i)
}

// Table returns argument i, a table.
func (t *Thread) Table(i int) *Table {
	table, ok := AsTable(t.Arg(i))
	if !ok {
		t.failType(i, "table")
	}
	return table
}

// Function returns argument i, a function.
func (t *Thread) Function(i int) Value {
	if !IsFunction(t.Arg(i)) {
		t.failType(i, "function")
	}
	return t.Arg(i)
}

// required returns argument i, which may be nil but not left out.
func (t *Thread) required(i int) Value {
	if i > t.ArgCount() {
		t.FailArg(i, "value expected")
	}
	return t.Arg(i)
}

func (t *Thread) failType(i int, want string) {
	got := TypeName(t.Arg(i))
	if i > t.ArgCount() {
		got = "no value"
	}
	t.FailArg(i, fmt.Sprintf("%s expected, got %s", want, got))
}

// FailArg raises an error that blames argument i.
func (t *Thread) FailArg(i int, problem string) {
	called := t.operandName(0)
	if called.kind == "method" {
		if i--; i == 0 {
			t.Fail("calling '%s' on bad self (%s)", called.name, problem)
		}
	}
	if called.name == "" {
		called.name = cmp.Or(t.vm.builtins[t.Arg(0)], "?")
	}
	t.Fail("bad argument #%d to '%s' (%s)", i, called.name, problem)
}
