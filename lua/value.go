package lua

import (
	"math"
	"strconv"

	"tty8/lua/fixed"
	"tty8/lua/syntax"
)

// A Value is nil, a bool, a float64, a string, a table (see [AsTable]), a function, or a *[Thread].
type Value = any

// MaxInteger bounds the whole numbers that are exact, and that print as such.
const MaxInteger = 1 << 53

// TypeName returns what Lua's type function does.
func TypeName(v Value) string {
	switch v.(type) {
	case nil:
		return "nil"
	case bool:
		return "boolean"
	case float64:
		return "number"
	case string:
		return "string"
	case *Thread:
		return "thread"
	}
	if _, ok := AsTable(v); ok {
		return "table"
	}
	return "function"
}

// IsFunction reports whether v is a function.
func IsFunction(v Value) bool { return TypeName(v) == "function" }

// Truthy reports whether v counts as true in a condition.
func Truthy(v Value) bool {
	b, isBool := v.(bool)
	return b || !isBool && v != nil
}

// isObject reports whether v has an identity apart from its contents.
func isObject(v Value) bool {
	switch v.(type) {
	case nil, bool, float64, string:
		return false
	}
	return true
}

// ToNumber returns a number, or the number that a string spells.
func ToNumber(v Value) (float64, bool) {
	switch v := v.(type) {
	case float64:
		return v, true
	case string:
		return syntax.ParseNumber(v)
	}
	return 0, false
}

// ToInteger returns n as an integer, if it is exactly one.
func ToInteger(n float64) (int64, bool) {
	i := int64(n)
	return i, float64(i) == n && n < 1<<63
}

// toBits is ToInteger for the numbers that Lua 5.3 would have held in 64 bits. Its sums and
// products wrap where ours grow, and a hash that masks one must not fail.
func toBits(n float64) (int64, bool) {
	switch i, whole := ToInteger(n); {
	case whole:
		return i, true
	case n == 1<<63: // 0x7fffffffffffffff, rounded
		return math.MaxInt64, true
	case math.Abs(n) > 1<<63 && !math.IsInf(n, 0):
		return int64(math.Remainder(n, 1<<64)/2) << 1, true // halved, so that 2^63 converts too
	}
	return 0, false
}

// ToText returns a string, or a number as one.
func (vm *VM) ToText(v Value) (string, bool) {
	switch v := v.(type) {
	case string:
		return v, true
	case float64:
		var buffer [32]byte
		return string(vm.appendNumber(buffer[:0], v)), true
	}
	return "", false
}

func (vm *VM) appendNumber(text []byte, n float64) []byte {
	if vm.dialect.Fixed {
		return fixed.FromFloat(n).Append(text)
	}
	return appendNumber(text, n)
}

// FormatNumber prints whole numbers whole, and others to 14 digits.
func FormatNumber(n float64) string {
	var buffer [32]byte
	return string(appendNumber(buffer[:0], n))
}

func appendNumber(text []byte, n float64) []byte {
	switch i, whole := ToInteger(n); {
	case whole && math.Abs(n) <= MaxInteger:
		return strconv.AppendInt(text, i, 10)
	case math.IsNaN(n):
		return append(text, "nan"...)
	case math.IsInf(n, 1):
		return append(text, "inf"...)
	case math.IsInf(n, -1):
		return append(text, "-inf"...)
	}
	return strconv.AppendFloat(text, n, 'g', 14, 64)
}

// Putting a float64 in a Value allocates, so the commonest ones are made once.
const leastBoxed, mostBoxed = -256, 4096

var boxed = func() (values [mostBoxed - leastBoxed + 1]Value) {
	for i := range values {
		values[i] = float64(i + leastBoxed)
	}
	return values
}()

// Number returns n as a Value, without allocating if it is small and whole.
func Number(n float64) Value {
	if n >= leastBoxed && n <= mostBoxed {
		if i := int(n); float64(i) == n {
			return boxed[i-leastBoxed]
		}
	}
	return n
}

// Integer returns i as a Value.
func Integer(i int) Value { return Number(float64(i)) }
