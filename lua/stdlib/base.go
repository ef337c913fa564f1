package stdlib

import (
	"errors"
	"fmt"
	"strings"

	"tty8/lua"
	"tty8/lua/number"
	"tty8/lua/syntax"
)

var baseLibrary = library("Lua basics",
	builtin{"type(v)", `Gives v's type: "nil", "boolean", "number", "string", "table", "function" or "thread".`, typeOf},
	builtin{"tostring(v)", "Gives v as text.", tostring},
	builtin{"tonumber(v, [base])", "Gives the number that v spells, or nil.", tonumber},
	builtin{"pairs(t)", "Loops over every key and value: `for k, v in pairs(t)`. The order is the same in every run.", pairs},
	builtin{"ipairs(t)", "Loops over t[1], t[2] and so on, up to the first nil.", ipairs},
	builtin{"next(t, [key])", "Gives the key and value after key, or the first.", lua.Next},
	builtin{"select(n, ...)", `Gives its arguments from the nth on, or with "#" their number.`, selectArgs},
	builtin{"error(message, [level])", "Raises an error. Level 2 blames the caller; 0 adds no position.", raise},
	builtin{"assert(v, [message])", "Raises an error if v is false or nil; else gives its arguments.", assert},
	builtin{"pcall(f, ...)", "Calls f. Gives true and its results, or false and its error.", pcall},
	builtin{"xpcall(f, handler, ...)", "Like pcall, but an error goes through handler first.", xpcall},
	builtin{"setmetatable(t, meta)", "Sets t's metatable and gives t.", setmetatable},
	builtin{"getmetatable(v)", "Gives v's metatable.", getmetatable},
	builtin{"rawget(t, key)", "Gives t[key], ignoring metamethods.", rawget},
	builtin{"rawset(t, key, v)", "Sets t[key], ignoring metamethods.", rawset},
	builtin{"rawequal(a, b)", "Compares a and b, ignoring metamethods.", rawequal},
	builtin{"rawlen(v)", "Gives #v, ignoring metamethods.", rawlen},
	builtin{"load(text, [name, mode, env])", "Compiles text to a function, or gives nil and the error.", load},
	builtin{"collectgarbage([option])", "Does nothing, and counts 0. Memory is freed by itself, and its size would differ from run to run.", collectgarbage},
)

func typeOf(t *lua.Thread) int   { return t.Return(lua.TypeValue(t.Required(1))) }
func tostring(t *lua.Thread) int { return t.ReturnString(t.ToString(t.Required(1))) }
func rawget(t *lua.Thread) int   { return t.Return(t.Table(1).Get(t.Required(2))) }
func rawequal(t *lua.Thread) int { return t.Return(lua.RawEqual(t.Required(1), t.Required(2))) }

func collectgarbage(t *lua.Thread) int {
	if !t.VM().Dialect().Integers {
		return t.ReturnInt(0)
	}
	switch t.OptString(1, "collect") {
	case "count":
		return t.ReturnNumber(0)
	case "step", "isrunning": // so that a loop which steps to the end of a cycle ends
		return t.Return(true)
	}
	return t.ReturnInt(0)
}

func tonumber(t *lua.Thread) int {
	if s, ok := t.Arg(1).(string); ok {
		t.Work(len(s))
	}
	if !t.Has(2) {
		if n, ok := t.VM().ToExact(t.Required(1)); ok {
			return t.ReturnExact(n)
		}
		return t.Return(nil)
	}
	base := t.Int(2)
	text, ok := t.Arg(1).(string)
	if !ok {
		t.FailType(1, "string")
	}
	if base < 2 || base > 36 {
		t.FailArg(2, "base out of range")
	}
	n, ok := parseInBase(text, base)
	if !ok {
		return t.Return(nil)
	}
	return t.ReturnExact(number.Int(n))
}

// parseInBase reads an integer, which wraps at 64 bits.
func parseInBase(text string, base int) (n int64, ok bool) {
	digits, negative := strings.CutPrefix(strings.Trim(text, " \t\n\v\f\r"), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	for _, c := range []byte(digits) {
		digit := int(c - '0')
		if isLetter(c) {
			digit = int(c|0x20-'a') + 10
		}
		if digit >= base || !isLetter(c) && !isDigit(c) {
			return 0, false
		}
		n = n*int64(base) + int64(digit)
	}
	if negative {
		n = -n
	}
	return n, digits != ""
}

func pairs(t *lua.Thread) int {
	handler := t.VM().Metamethod(t.Arg(1), "__pairs")
	if handler == nil {
		return t.ReturnAll(t.VM().KeyIterator(), t.Table(1).Value(), nil)
	}
	var results [3]lua.Value
	t.CallFor(results[:], handler, t.Arg(1))
	return t.ReturnAll(results[:]...)
}

func ipairs(t *lua.Thread) int {
	if !t.Has(1) {
		t.FailType(1, "table")
	}
	return t.ReturnAll(t.VM().IndexIterator(), t.Arg(1), t.VM().Integer(0))
}

func selectArgs(t *lua.Thread) int {
	count := t.ArgCount() - 1
	if t.IsString(1) && strings.HasPrefix(t.String(1), "#") {
		return t.ReturnInt(count)
	}
	n := t.Int(1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		t.FailArg(1, "index out of range")
	}
	return max(count-n+1, 0)
}

func raise(t *lua.Thread) int {
	v := t.Arg(1)
	if text, ok := v.(string); ok && t.OptInt(2, 1) > 0 {
		t.CheckLength(len(text))
		t.Work(len(text))
		v = t.Where(t.OptInt(2, 1)) + text
	}
	panic(lua.Thrown(v))
}

func assert(t *lua.Thread) int {
	switch {
	case lua.Truthy(t.Required(1)):
		return t.ArgCount()
	case t.ArgCount() > 1:
		panic(lua.Thrown(t.Arg(2)))
	case t.VM().Dialect().Integers:
		t.Fail("assertion failed!")
	}
	panic(lua.Thrown("assertion failed!"))
}

func pcall(t *lua.Thread) int {
	t.Required(1)
	if thrown, ok := t.ProtectedCall(t.ArgCount()-1, nil); !ok {
		return t.ReturnAll(false, thrown)
	}
	return t.ArgCount()
}

func xpcall(t *lua.Thread) int {
	handler, args := t.Function(2), t.Args(1)
	args[0], args[1] = handler, args[0] // the handler stays on the stack, where a walk of the heap finds it
	if thrown, ok := t.ProtectedCall(t.ArgCount()-2, handler); !ok {
		return t.ReturnAll(false, thrown)
	}
	return t.ArgCount() - 1
}

// metatableArg returns argument 2, which may be nil but not left out.
func metatableArg(t *lua.Thread) *lua.Table {
	meta, ok := lua.AsTable(t.Arg(2))
	if !ok && (t.Has(2) || t.ArgCount() < 2) {
		t.FailArg(2, "nil or table expected")
	}
	return meta
}

func setmetatable(t *lua.Thread) int {
	table, meta := t.Table(1), metatableArg(t)
	if t.VM().Metamethod(t.Arg(1), "__metatable") != nil {
		t.Fail("cannot change a protected metatable")
	}
	table.SetMetatable(meta)
	return t.Return(t.Arg(1))
}

func getmetatable(t *lua.Thread) int {
	meta := t.VM().Metatable(t.Required(1))
	if meta == nil {
		return t.Return(nil)
	}
	if substitute := meta.Get("__metatable"); substitute != nil {
		return t.Return(substitute)
	}
	return t.Return(meta.Value())
}

func rawset(t *lua.Thread) int {
	t.RawSet(t.Table(1), t.Required(2), t.Required(3))
	return t.Return(t.Arg(1))
}

func rawlen(t *lua.Thread) int {
	if s, ok := t.Arg(1).(string); ok {
		return t.ReturnInt(len(s))
	}
	table, ok := lua.AsTable(t.Arg(1))
	if !ok {
		t.FailArg(1, "table or string expected")
	}
	return t.ReturnInt(table.Len())
}

func load(t *lua.Thread) int {
	source, name, problem := sourceArg(t)
	if problem != nil {
		return t.ReturnAll(nil, problem)
	}
	name = chunkName(t.OptString(2, name))
	env := t.VM().Globals().Value()
	if t.ArgCount() >= 4 {
		env = t.Arg(4)
	}
	if !strings.Contains(t.OptString(3, "t"), "t") || strings.HasPrefix(source, "\x1b") {
		return t.ReturnAll(nil, "only text can be loaded")
	}
	fn, err := t.Compile(name, source, env)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return t.ReturnAll(nil, fmt.Sprintf("%s:%d: %s", name, fault.Line, fault.Message))
	}
	return t.Return(fn)
}

// sourceArg reads load's first argument: text, or a function that gives it in pieces.
func sourceArg(t *lua.Thread) (source, name string, problem lua.Value) {
	if !lua.IsFunction(t.Arg(1)) {
		return t.String(1), t.String(1), nil
	}
	text := builder{thread: t}
	for {
		piece, thrown, ok := t.TryCall(t.Arg(1))
		switch {
		case !ok && thrown != nil:
			return "", "", thrown
		case piece == nil || piece == "":
			return text.String(), "=(load)", nil
		case !text.addValue(piece):
			return "", "", "reader function must return a string"
		}
	}
}

// chunkName is how messages show the name given to load.
func chunkName(name string) string {
	const longest = 45
	if strings.HasPrefix(name, "=") || strings.HasPrefix(name, "@") {
		return name[1:]
	}
	if line, _, more := strings.Cut(name, "\n"); more || len(line) >= longest {
		name = line[:min(len(line), longest)] + "..."
	}
	return `[string "` + name + `"]`
}
