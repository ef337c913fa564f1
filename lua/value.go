package lua

import (
	"math"
	"strconv"
	"strings"

	"tty8/lua/fixed"
	"tty8/lua/golua"
	"tty8/lua/number"
	"tty8/lua/syntax"
	"tty8/lua/table"
)

// A Value is nil, a bool, a float64, a string, a table (see [AsTable]), a function, or a *[Thread].
// In a dialect with integers it may be an int64 too.
type Value = any

// A Table is a Lua table. Its methods ignore metamethods.
type Table = table.Table

// AsTable returns v as a table, if it is one.
func AsTable(v Value) (*Table, bool) {
	t := table.As(v)
	return t, t != nil
}

// MaxInteger bounds the whole numbers that a double holds exactly, and that print as such in a dialect
// without integers.
const MaxInteger = 1 << 53

// TypeName returns what Lua's type function does.
func TypeName(v Value) string { return TypeValue(v).(string) }

// TypeValue is [TypeName] as a Value, which it need not allocate.
func TypeValue(v Value) Value {
	switch v.(type) {
	case nil:
		return "nil"
	case bool:
		return "boolean"
	case float64, int64:
		return "number"
	case string:
		return "string"
	case *Thread:
		return "thread"
	}
	if table.As(v) != nil {
		return "table"
	}
	return "function"
}

// IsFunction reports whether v is a function.
func IsFunction(v Value) bool { return golua.AsClosure(v) != nil || asNative(v) != nil }

// Truthy reports whether v counts as true in a condition.
func Truthy(v Value) bool {
	b, isBool := v.(bool)
	return b || !isBool && v != nil
}

// isObject reports whether v has an identity apart from its contents.
func isObject(v Value) bool {
	_, isThread := v.(*Thread)
	return isThread || table.As(v) != nil || IsFunction(v)
}

// RawEqual returns a == b, ignoring metamethods.
func RawEqual(a, b Value) bool {
	x, aIsNumber := number.From(a)
	if y, bIsNumber := number.From(b); aIsNumber && bIsNumber {
		return x.Equal(y)
	}
	return a == b
}

// ToNumber returns a number, or the number that a string spells, as a float.
func ToNumber(v Value) (float64, bool) {
	switch v := v.(type) {
	case float64:
		return v, true
	case int64:
		return float64(v), true
	case string:
		n, ok := syntax.ParseNumber(v)
		return n.ToFloat(), ok
	}
	return 0, false
}

// ToExact is [ToNumber], but leaves an integer as it is in a dialect that has them.
func (vm *VM) ToExact(v Value) (number.Number, bool) {
	text, isString := v.(string)
	if !isString {
		return number.From(v)
	}
	n, ok := syntax.ParseNumber(text)
	if !vm.dialect.Integers {
		n = number.Float(n.ToFloat())
	}
	return n, ok
}

// ToInteger returns a number as 64 bits, if the dialect allows it where an integer is wanted.
func (vm *VM) ToInteger(n number.Number) (int64, bool) {
	if vm.dialect.Integers {
		return n.ToInt()
	}
	return wrapToInteger(n.Float)
}

// Integer returns a whole number as a Value: an int64 if the dialect has those.
func (vm *VM) Integer(i int) Value { return vm.heap.Integer(int64(i)) }

// Number returns a float as a Value. In a dialect without integers -0 becomes 0, since the result
// might have been an integer in Lua 5.3.
func (vm *VM) Number(x float64) Value {
	if vm.dialect.Integers {
		return x
	}
	return number.BoxDouble(x)
}

// ExactValue returns a number of either kind as a Value.
func (vm *VM) ExactValue(n number.Number) Value {
	if n.IsFloat {
		return vm.Number(n.Float)
	}
	return vm.heap.Integer(n.Int)
}

// ToText returns a string, or a number as one.
func (vm *VM) ToText(v Value) (string, bool) {
	if text, ok := v.(string); ok {
		return text, true
	}
	n, ok := number.From(v)
	if !ok {
		return "", false
	}
	var buffer [32]byte
	return string(vm.AppendNumber(buffer[:0], n)), true
}

// AppendNumber appends a number as the dialect prints it.
func (vm *VM) AppendNumber(text []byte, n number.Number) []byte {
	switch {
	case !n.IsFloat:
		return strconv.AppendInt(text, n.Int, 10)
	case vm.dialect.Fixed:
		return fixed.FromFloat(n.Float).Append(text)
	case !vm.dialect.Integers:
		return appendDouble(text, n.Float)
	}
	start := len(text)
	text = appendFloat(text, n.Float)
	if strings.Trim(string(text[start:]), "-0123456789") == "" {
		text = append(text, ".0"...)
	}
	return text
}

// FormatNumber prints whole numbers whole, and others to 14 digits.
func FormatNumber(x float64) string {
	var buffer [32]byte
	return string(appendDouble(buffer[:0], x))
}

func appendDouble(text []byte, x float64) []byte {
	if i, whole := number.FloatToInt(x); whole && math.Abs(x) <= MaxInteger {
		return strconv.AppendInt(text, i, 10)
	}
	return appendFloat(text, x)
}

// appendFloat is C's "%.14g", except that NaN has no sign, which would depend on the processor.
func appendFloat(text []byte, x float64) []byte {
	switch {
	case math.IsNaN(x):
		return append(text, "nan"...)
	case math.IsInf(x, 1):
		return append(text, "inf"...)
	case math.IsInf(x, -1):
		return append(text, "-inf"...)
	}
	return strconv.AppendFloat(text, x, 'g', 14, 64)
}

// Putting a string in an interface allocates, so those of one byte are boxed once.
var boxedBytes = func() (values [256]Value) {
	for i := range values {
		values[i] = string([]byte{byte(i)})
	}
	return values
}()

// BoxString returns text as a Value, without allocating if it is one byte long.
func BoxString(text string) Value {
	if len(text) == 1 {
		return boxedBytes[text[0]]
	}
	return text
}

// NewString returns a copy of text as a Value.
func NewString(text []byte) Value {
	if len(text) == 1 {
		return boxedBytes[text[0]]
	}
	return golua.NewString(text)
}
