package lua

import (
	"strings"

	"tty8/lua/golua"
	"tty8/lua/translate"
)

// A native is a function written in Go.
type native struct {
	golua.GoClosure
	call     Func
	helper   translate.Constant // that it stands for, if any
	internal bool               // the program did not ask for its calls, and cannot see them
	held     [1]Value           // saves an allocation for the usual number of upvalues
}

func asNative(v Value) *native { return golua.AsGoClosure[native](v) }

// Closure returns fn as a Lua function. Any Lua values that fn keeps must be among held, or a
// coroutine that only fn can reach would be stopped as garbage.
func (vm *VM) Closure(fn Func, held ...Value) Value {
	n := &native{call: fn}
	n.GoClosure = golua.GoClosure{Function: vm.callNative, UpValues: append(n.held[:0], held...)}
	return golua.GoClosureValue(n)
}

func (vm *VM) internalClosure(fn Func) Value {
	v := vm.Closure(fn)
	asNative(v).internal = true
	return v
}

// runNative is the function that go-lua calls for every native.
func (vm *VM) runNative(*golua.API) int {
	t := vm.running
	call, spare := t.s.EnterGo()
	count := asNative(t.s.Stack[call.Function]).call(t)
	if call.CallStatus&golua.CalledByHotCode == 0 {
		t.hot.KeepAll(t.s.Top-count, t.s.Top)
	}
	call.LuaCallInfo = spare
	return count
}

// Define sets a global, or with a name like "math.floor" a field of one.
func (vm *VM) Define(name string, v Value) {
	if IsFunction(v) {
		vm.builtins[v] = name
	}
	library, field, dotted := strings.Cut(name, ".")
	if !dotted {
		vm.SetGlobal(name, v)
		return
	}
	table, ok := AsTable(vm.Global(library))
	if !ok {
		table = vm.NewTable()
		vm.SetGlobal(library, table.Value())
	}
	table.SetField(field, v)
}
