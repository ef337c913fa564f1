package lua

import (
	"strings"

	"tty8/lua/golua"
	"tty8/lua/hot"
	"tty8/lua/number"
	"tty8/lua/translate"
)

// A native is a function written in Go.
type native struct {
	golua.GoClosure
	call     Func
	helper   translate.Constant // that it stands for, if any
	pure     *Pure              // see [Thread.DeclarePure]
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

// A Pure is what a Go function returns for one or two numbers.
type Pure = hot.Pure

// PureUnary returns the Pure for a function of a float.
func PureUnary(f func(float64) float64) *Pure {
	return &Pure{Args: 1, Number: func(a, _ number.Number) number.Number { return number.Float(f(a.ToFloat())) }}
}

// PureBinary returns the Pure for a function of two floats.
func PureBinary(f func(a, b float64) float64) *Pure {
	return &Pure{Args: 2, Number: func(a, b number.Number) number.Number { return number.Float(f(a.ToFloat(), b.ToFloat())) }}
}

// DeclarePure says that the running function, given so many numbers, does nothing but return what pure
// does. Hot code then uses that without making a call.
func (t *Thread) DeclarePure(pure *Pure) {
	if n := asNative(t.s.Stack[t.s.CallInfo.Function]); n.pure == nil {
		n.pure = pure
	}
}

func pureOf(function Value) *Pure {
	if n := asNative(function); n != nil {
		return n.pure
	}
	return nil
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
