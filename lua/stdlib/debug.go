package stdlib

import (
	"strings"

	"tty8/lua"
)

// openDebug defines the debug library. Its functions are listed in docs/machines/lua.md.
func openDebug(vm *lua.VM) {
	registry, hook := vm.NewTable(), vm.NewTable()
	vm.Hold(registry)
	vm.Hold(hook)
	for _, b := range []struct {
		name string
		call lua.Func
	}{
		{"traceback", describeCalls},
		{"getinfo", getInfo},
		{"getlocal", getLocal},
		{"setlocal", setLocal},
		{"getupvalue", getUpValue},
		{"setupvalue", setUpValue},
		{"upvalueid", upValueID},
		{"upvaluejoin", joinUpValues},
		{"getmetatable", getRawMetatable},
		{"setmetatable", setRawMetatable},
		{"getregistry", func(t *lua.Thread) int { return t.Return(registry.Value()) }},
		{"sethook", func(t *lua.Thread) int { return setHook(t, hook) }},
		{"gethook", func(t *lua.Thread) int { return getHook(t, hook) }},
	} {
		vm.Define("debug."+b.name, vm.Closure(b.call))
	}
}

// threadArg returns the coroutine that may come before the other arguments, and where those begin.
func threadArg(t *lua.Thread) (subject *lua.Thread, first int) {
	if co, ok := t.Arg(1).(*lua.Thread); ok {
		return co, 2
	}
	return t, 1
}

func describeCalls(t *lua.Thread) int {
	subject, first := threadArg(t)
	message, isText := t.VM().ToText(t.Arg(first))
	if t.Has(first) && !isText {
		return t.Return(t.Arg(first))
	}
	text := builder{thread: t}
	if isText {
		text.add(message + "\n")
	}
	text.add("stack traceback:")
	for _, call := range subject.Traceback(t.OptInt(first+1, 0)) {
		text.add("\n\t" + call)
	}
	return t.Return(text.String())
}

func getInfo(t *lua.Thread) int {
	subject, first := threadArg(t)
	function, options := t.Arg(first), t.OptString(first+1, "flnStu")
	if strings.Trim(options, "SlutnLf") != "" {
		t.FailArg(first+1, "invalid option")
	}
	line, kind, name := -1, "", ""
	if !lua.IsFunction(function) {
		call, ok := subject.Activation(t.Int(first))
		if !ok {
			return t.Return(nil)
		}
		function, line = call.Function(), call.Line()
		kind, name = call.Name()
	}
	vm := t.VM()
	result := vm.NewTable()
	about, inLua := lua.Describe(function)
	for _, option := range options {
		switch option {
		case 'S':
			describeSource(vm, result, about, inLua)
		case 'l':
			result.SetField("currentline", vm.Integer(line))
		case 'u':
			result.SetField("nups", vm.Integer(len(lua.UpValues(function))))
			result.SetField("nparams", vm.Integer(about.Parameters))
			result.SetField("isvararg", about.IsVararg)
		case 'n':
			result.SetField("namewhat", kind)
			if name != "" {
				result.SetField("name", name)
			}
		case 't':
			result.SetField("istailcall", false)
		case 'f':
			result.SetField("func", function)
		}
	}
	return t.Return(result.Value())
}

func describeSource(vm *lua.VM, result *lua.Table, about lua.FunctionInfo, inLua bool) {
	what, source := "Lua", "@"+about.File
	switch {
	case !inLua:
		what, source, about.FirstLine, about.LastLine = "C", "=[C]", -1, -1
	case about.IsMain:
		what, about.FirstLine, about.LastLine = "main", 0, 0
	}
	result.SetField("what", what)
	result.SetField("source", source)
	result.SetField("short_src", source[1:])
	result.SetField("linedefined", vm.Integer(about.FirstLine))
	result.SetField("lastlinedefined", vm.Integer(about.LastLine))
}

// nth counts from 1.
func nth[T any](items []T, n int) (item T, ok bool) {
	if n < 1 || n > len(items) {
		return item, false
	}
	return items[n-1], true
}

// localArg returns the variable that a level and an index name. A negative index is one of "...".
func localArg(t, subject *lua.Thread, first int) (lua.Variable, bool) {
	n := t.Int(first + 1)
	call, ok := subject.Activation(t.Int(first))
	if !ok {
		t.FailArg(first, "level out of range")
	}
	if n < 0 {
		return nth(call.Varargs(), -n)
	}
	return nth(call.Locals(), n)
}

func getLocal(t *lua.Thread) int {
	subject, first := threadArg(t)
	if function := t.Arg(first); lua.IsFunction(function) {
		if name, ok := nth(lua.Parameters(function), t.Int(first+1)); ok {
			return t.Return(name)
		}
	} else if local, ok := localArg(t, subject, first); ok {
		return t.ReturnAll(local.Name, *local.Home)
	}
	return t.Return(nil)
}

func setLocal(t *lua.Thread) int {
	subject, first := threadArg(t)
	v := t.Required(first + 2)
	local, ok := localArg(t, subject, first)
	if !ok {
		return t.Return(nil)
	}
	*local.Home = v
	return t.Return(local.Name)
}

func getUpValue(t *lua.Thread) int {
	upValue, ok := nth(lua.UpValues(t.Function(1)), t.Int(2))
	if !ok {
		return 0
	}
	return t.ReturnAll(upValue.Name, *upValue.Home())
}

func setUpValue(t *lua.Thread) int {
	v := t.Required(3)
	upValue, ok := nth(lua.UpValues(t.Function(1)), t.Int(2))
	if !ok {
		return 0
	}
	*upValue.Home() = v
	return t.Return(upValue.Name)
}

// upValueArg returns the upvalue that a function and an index name.
func upValueArg(t *lua.Thread, i int) lua.UpValue {
	upValue, ok := nth(lua.UpValues(t.Function(i)), t.Int(i+1))
	if !ok {
		t.FailArg(i+1, "invalid upvalue index")
	}
	return upValue
}

func upValueID(t *lua.Thread) int { return t.Return(t.VM().UpValueID(upValueArg(t, 1))) }

func joinUpValues(t *lua.Thread) int {
	upValueArg(t, 1).Join(upValueArg(t, 3))
	return 0
}

func getRawMetatable(t *lua.Thread) int {
	if meta := t.VM().Metatable(t.Required(1)); meta != nil {
		return t.Return(meta.Value())
	}
	return t.Return(nil)
}

func setRawMetatable(t *lua.Thread) int {
	t.Table(1).SetMetatable(metatableArg(t))
	return t.Return(t.Arg(1))
}

// setHook keeps its arguments for getHook. The hook is never called: a program must run alike whether
// or not its functions are hot, and hot code has no lines or instructions to report.
func setHook(t *lua.Thread, hook *lua.Table) int {
	_, first := threadArg(t)
	var function lua.Value
	mask, count := "", 0
	if t.Has(first) {
		function, mask, count = t.Function(first), t.String(first+1), t.OptInt(first+2, 0)
	}
	hook.SetField("function", function)
	hook.SetField("mask", mask)
	hook.SetField("count", t.VM().Integer(count))
	return 0
}

func getHook(t *lua.Thread, hook *lua.Table) int {
	if hook.Field("function") == nil {
		return t.ReturnAll(nil, "", t.VM().Integer(0))
	}
	return t.ReturnAll(hook.Field("function"), hook.Field("mask"), hook.Field("count"))
}
