package lua

import (
	"cmp"
	"fmt"

	"tty8/lua/number"
)

// Arguments count from 1. A reader that finds the wrong type raises Lua's usual error.

// ArgCount returns the number of arguments.
func (t *Thread) ArgCount() int { return t.s.Top - t.s.CallInfo.Function - 1 }

// Arg returns argument i, or nil if there is none.
func (t *Thread) Arg(i int) Value {
	if slot := t.s.CallInfo.Function + i; slot < t.s.Top {
		return t.hot.Keep(slot)
	}
	return nil
}

// peekArg is Arg for a value that will not be kept: a number may change once the function has returned.
func (t *Thread) peekArg(i int) Value {
	if slot := t.s.CallInfo.Function + i; slot < t.s.Top {
		return t.s.Stack[slot]
	}
	return nil
}

// Args returns the arguments from the ith on, in place.
func (t *Thread) Args(i int) []Value {
	first := min(t.s.CallInfo.Function+i, t.s.Top)
	t.hot.KeepAll(first, t.s.Top)
	return t.s.Stack[first:t.s.Top]
}

// Has reports whether argument i is there and not nil.
func (t *Thread) Has(i int) bool { return t.peekArg(i) != nil }

// Bool returns whether argument i counts as true.
func (t *Thread) Bool(i int) bool { return Truthy(t.peekArg(i)) }

// IsString reports whether argument i is a string.
func (t *Thread) IsString(i int) bool {
	_, ok := t.peekArg(i).(string)
	return ok
}

// IsNumber reports whether argument i is a number. A string is not, whatever it spells.
func (t *Thread) IsNumber(i int) bool {
	_, ok := number.From(t.peekArg(i))
	return ok
}

// IfInteger returns argument i if it is an int64. It is small enough to be inlined.
func (t *Thread) IfInteger(i int) (int64, bool) {
	n, ok := t.peekArg(i).(int64)
	return n, ok
}

// TryNumber returns argument i as [ToNumber] does.
func (t *Thread) TryNumber(i int) (float64, bool) {
	v := t.peekArg(i)
	if x, ok := v.(float64); ok {
		return x, true
	}
	return ToNumber(v)
}

// Exact returns argument i, a number or a string that spells one: see [VM.ToExact].
func (t *Thread) Exact(i int) number.Number {
	if n, ok := number.From(t.peekArg(i)); ok {
		return n
	}
	n, ok := t.vm.ToExact(t.peekArg(i))
	if !ok {
		t.FailType(i, "number")
	}
	return n
}

// Number returns argument i, a number or a string that spells one.
func (t *Thread) Number(i int) float64 {
	if n, ok := t.peekArg(i).(float64); ok {
		return n
	}
	n, ok := t.TryNumber(i)
	if !ok {
		t.FailType(i, "number")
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
func (t *Thread) Int(i int) int { return int(min(max(t.Int64(i), -MaxInteger), MaxInteger)) }

// OptInt is Int for an argument that may be left out.
func (t *Thread) OptInt(i, fallback int) int {
	if !t.Has(i) {
		return fallback
	}
	return t.Int(i)
}

// Int64 returns argument i, a whole number of 64 bits.
func (t *Thread) Int64(i int) int64 {
	switch n := t.peekArg(i).(type) {
	case int64:
		return n
	case float64:
		if whole := int32(n); float64(whole) == n {
			return int64(whole)
		}
	}
	n, ok := t.vm.ToInteger(t.Exact(i))
	if !ok {
		t.FailArg(i, notInteger)
	}
	return n
}

const notInteger = "number has no integer representation"

// String returns argument i, a string or a number.
func (t *Thread) String(i int) string {
	if s, ok := t.peekArg(i).(string); ok {
		return s
	}
	s, ok := t.vm.ToText(t.peekArg(i))
	if !ok {
		t.FailType(i, "string")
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
	table, ok := AsTable(t.peekArg(i))
	if !ok {
		t.FailType(i, "table")
	}
	return table
}

// Function returns argument i, a function.
func (t *Thread) Function(i int) Value {
	if !IsFunction(t.Arg(i)) {
		t.FailType(i, "function")
	}
	return t.Arg(i)
}

// Required returns argument i, which may be nil but not left out.
func (t *Thread) Required(i int) Value {
	if i > t.ArgCount() {
		t.FailArg(i, "value expected")
	}
	return t.Arg(i)
}

// FailType raises the error for argument i not being of the type wanted.
func (t *Thread) FailType(i int, want string) {
	got := describeType(t.Arg(i))
	if i > t.ArgCount() {
		got = "no value"
	}
	t.FailArg(i, fmt.Sprintf("%s expected, got %s", want, got))
}

// FailArg raises an error that blames argument i.
func (t *Thread) FailArg(i int, problem string) {
	called := t.operandName(0)
	if called.kind == "method" {
		i--
		if i == 0 {
			t.Fail("calling '%s' on bad self (%s)", called.name, problem)
		}
	}
	if called.name == "" {
		called.name = cmp.Or(t.vm.builtins[t.Arg(0)], "?")
	}
	t.Fail("bad argument #%d to '%s' (%s)", i, called.name, problem)
}
