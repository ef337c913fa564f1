package lua

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tty8/lua/syntax"
)

var baseLibrary = library("Lua basics",
	builtin{"type(v)", `Gives v's type: "nil", "boolean", "number", "string", "table", "function" or "thread".`, typeOf},
	builtin{"tostring(v)", "Gives v as text.", tostring},
	builtin{"tonumber(v, [base])", "Gives the number that v spells, or nil.", tonumber},
	builtin{"pairs(t)", "Loops over every key and value: `for k, v in pairs(t)`. The order is the same in every run.", pairs},
	builtin{"ipairs(t)", "Loops over t[1], t[2] and so on, up to the first nil.", ipairs},
	builtin{"next(t, [key])", "Gives the key and value after key, or the first.", next},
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
	builtin{"collectgarbage([option])", "Gives 0. Memory is freed by itself, and its size would differ from run to run.", collectgarbage},
)

func typeOf(t *Thread) int         { return t.Return(TypeName(t.required(1))) }
func tostring(t *Thread) int       { return t.Return(t.ToString(t.required(1))) }
func rawget(t *Thread) int         { return t.Return(t.Table(1).Get(t.required(2))) }
func rawequal(t *Thread) int       { return t.Return(t.required(1) == t.required(2)) }
func collectgarbage(t *Thread) int { return t.ReturnNumber(0) }

func tonumber(t *Thread) int {
	if s, ok := t.Arg(1).(string); ok {
		t.Work(len(s))
	}
	if !t.Has(2) {
		if n, ok := ToNumber(t.required(1)); ok {
			return t.ReturnNumber(n)
		}
		return t.Return(nil)
	}
	base := t.Int(2)
	text, ok := t.Arg(1).(string)
	if !ok {
		t.failType(1, "string")
	}
	if base < 2 || base > 36 {
		t.FailArg(2, "base out of range")
	}
	n, err := strconv.ParseInt(strings.TrimSpace(text), base, 64)
	if err != nil {
		return t.Return(nil)
	}
	return t.ReturnNumber(float64(n))
}

func pairs(t *Thread) int {
	if handler := t.vm.metamethod(t.Arg(1), "__pairs"); handler != nil {
		t.ReturnAll(handler, t.Arg(1))
		t.l.Call(1, 3)
		return 3
	}
	return t.ReturnAll(t.vm.next, t.Table(1).Value(), nil)
}

func next(t *Thread) int {
	key, v := t.Next(t.Table(1), t.Arg(2))
	if t.Push(key); key == nil {
		return 1
	}
	t.Push(v)
	return 2
}

func ipairs(t *Thread) int {
	if !t.Has(1) {
		t.failType(1, "table")
	}
	return t.ReturnAll(t.vm.nextIndex, t.Arg(1), Number(0))
}

func nextIndex(t *Thread) int {
	i := Number(t.Number(2) + 1)
	v := t.Index(t.Arg(1), i)
	if v == nil {
		return t.Return(nil)
	}
	t.Push(i)
	t.Push(v)
	return 2
}

func selectArgs(t *Thread) int {
	count := t.ArgCount() - 1
	if t.Arg(1) == "#" {
		return t.Return(integer(count))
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

func raise(t *Thread) int {
	v := t.Arg(1)
	if text, ok := v.(string); ok && t.OptInt(2, 1) > 0 {
		t.CheckLength(len(text))
		t.Work(len(text))
		v = t.where(t.OptInt(2, 1)) + text
	}
	panic(&Error{value: v})
}

func assert(t *Thread) int {
	switch {
	case Truthy(t.required(1)):
		return t.ArgCount()
	case t.ArgCount() > 1:
		panic(&Error{value: t.Arg(2)})
	}
	panic(&Error{value: "assertion failed!"})
}

// try replaces the arguments with true and the results of calling the first with the rest.
func (t *Thread) try() *Error {
	t.required(1)
	err := t.protect(t.ArgCount()-1, false)
	if err == nil {
		t.Push(true)
		t.l.Insert(1)
	} else if err.fatal {
		panic(err)
	}
	return err
}

func pcall(t *Thread) int {
	if err := t.try(); err != nil {
		return t.ReturnAll(false, err.value)
	}
	return t.ArgCount()
}

// xpcall runs the handler once the stack has unwound: with no debug library, none can tell.
func xpcall(t *Thread) int {
	handler := t.Function(2)
	t.l.Remove(2)
	t.Push(handler)
	t.l.Insert(1) // it stays on the stack, where a walk for coroutines can see it
	err := t.protect(t.ArgCount()-2, false)
	if err == nil {
		t.Push(true)
		t.l.Replace(1)
		return t.ArgCount()
	}
	if err.fatal {
		panic(err)
	}
	t.Push(err.value)
	if err := t.try(); err != nil {
		return t.ReturnAll(false, err.value)
	}
	return t.ReturnAll(false, t.Arg(2))
}

func setmetatable(t *Thread) int {
	table := t.Table(1)
	meta, ok := AsTable(t.Arg(2))
	if !ok && (t.Has(2) || t.ArgCount() < 2) {
		t.FailArg(2, "nil or table expected")
	}
	if t.vm.metamethod(t.Arg(1), "__metatable") != nil {
		t.Fail("cannot change a protected metatable")
	}
	table.metaTable = meta
	return t.Return(t.Arg(1))
}

func getmetatable(t *Thread) int {
	meta := t.vm.metatable(t.required(1))
	if meta == nil {
		return t.Return(nil)
	}
	if standIn := meta.Get("__metatable"); standIn != nil {
		return t.Return(standIn)
	}
	return t.Return(meta.Value())
}

func rawset(t *Thread) int {
	t.RawSet(t.Table(1), t.required(2), t.required(3))
	return t.Return(t.Arg(1))
}

func rawlen(t *Thread) int {
	if s, ok := t.Arg(1).(string); ok {
		return t.Return(integer(len(s)))
	}
	table, ok := AsTable(t.Arg(1))
	if !ok {
		t.FailArg(1, "table or string expected")
	}
	return t.Return(integer(table.Len()))
}

func load(t *Thread) int {
	source, name := t.sourceArg()
	name = chunkName(t.OptString(2, name))
	env := t.vm.globals.Value()
	if t.ArgCount() >= 4 {
		env = t.Arg(4)
	}
	if !strings.Contains(t.OptString(3, "t"), "t") || strings.HasPrefix(source, "\x1b") {
		return t.ReturnAll(nil, "only text can be loaded")
	}
	var fn Value
	body, err := t.parse(source)
	if err == nil {
		fn, err = t.compile(origin{file: name, secondary: true}, body, env)
	}
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return t.ReturnAll(nil, fmt.Sprintf("%s:%d: %s", name, fault.Line, fault.Message))
	}
	return t.Return(fn)
}

// sourceArg reads load's first argument: text, or a function that gives it in pieces.
func (t *Thread) sourceArg() (source, name string) {
	if !IsFunction(t.Arg(1)) {
		return t.String(1), t.String(1)
	}
	text := builder{thread: t}
	for {
		piece, _ := t.Call(t.Arg(1)).(string)
		if piece == "" {
			return text.String(), "=(load)"
		}
		text.add(piece)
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
