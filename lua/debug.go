package lua

// This file shows calls and functions to the debug library, without what translation has added to them.

import (
	"iter"

	"tty8/lua/golua"
	"tty8/lua/translate"
)

// A FunctionInfo describes a function. Only IsVararg is set for one that is written in Go.
type FunctionInfo struct {
	File                string
	IsMain              bool
	FirstLine, LastLine int
	Parameters          int
	IsVararg            bool
}

// Describe returns what is known of a function, and whether it is written in Lua.
func Describe(function Value) (info FunctionInfo, inLua bool) {
	closure := golua.AsClosure(function)
	if closure == nil {
		return FunctionInfo{IsVararg: true}, false
	}
	p := closure.Prototype
	from := originOf(p)
	return FunctionInfo{from.file, from.name == translate.MainChunk, p.LineDefined, p.LastLineDefined, from.parameters, p.IsVarArg}, true
}

// A Variable is a local variable of a call in progress.
type Variable struct {
	Name string
	Home *Value // valid until Lua code next runs
}

// An UpValue is a function's link to a variable that it has captured.
type UpValue struct {
	Name string
	link **golua.UpValue
}

// UpValues returns those of a function.
func UpValues(function Value) (upValues []UpValue) {
	closure := golua.AsClosure(function)
	if closure == nil {
		return nil
	}
	for i, desc := range closure.Prototype.UpValues {
		if name, ok := translate.SourceName(desc.Name); ok {
			upValues = append(upValues, UpValue{name, &closure.UpValues[i]})
		}
	}
	return upValues
}

// Home returns where the variable's value is, until Lua code next runs.
func (u UpValue) Home() *Value { return (*u.link).Variable() }

// Join links u to the variable of another upvalue.
func (u UpValue) Join(other UpValue) { *u.link = *other.link }

// UpValueID returns a number that is the same for upvalues only if they share their variable.
func (vm *VM) UpValueID(u UpValue) Value { return vm.Integer(int(vm.heap.ID(*u.link))) }

// Parameters returns the names of a function's parameters.
func Parameters(function Value) (names []string) {
	if info, inLua := Describe(function); inLua {
		for _, local := range golua.AsClosure(function).Prototype.LocalVariables[:info.Parameters] {
			name, _ := translate.SourceName(local.Name)
			names = append(names, name)
		}
	}
	return names
}

// An Activation is a call in progress. It is valid until Lua code next runs.
type Activation struct {
	thread *Thread
	call   *golua.CallInfo
}

// Activation returns the call that is level steps out from t's innermost one, if there is one.
func (t *Thread) Activation(level int) (Activation, bool) {
	call := t.callAt(level)
	return Activation{t, call}, call != nil
}

// Function returns the function that was called.
func (a Activation) Function() Value { return a.thread.s.Stack[a.call.Function] }

// Line returns the line that is running, or -1 in Go code.
func (a Activation) Line() int {
	if p, pc := a.thread.code(a.call); p != nil {
		return int(p.LineInfo[pc])
	}
	return -1
}

// Name says what the caller called the function: a kind, such as "global" or "method", and a name.
// Both are empty if that is not known.
func (a Activation) Name() (kind, name string) {
	called := a.thread.operandOf(a.call, 0)
	return called.kind, called.name
}

// Locals returns the local variables that are in scope, oldest first.
func (a Activation) Locals() (variables []Variable) {
	p, pc := a.thread.code(a.call)
	if p == nil {
		return nil
	}
	for slot, translated := range (compiled{p}).localsAt(pc, a.call.Base()) {
		if name, ok := translate.SourceName(translated); ok {
			variables = append(variables, a.variable(name, slot))
		}
	}
	return variables
}

// localsAt yields the slot and the translated name of each local that is in scope at an instruction.
func (p compiled) localsAt(pc, base int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		slot := base
		for _, local := range p.LocalVariables {
			if pc < local.StartPC || pc >= local.EndPC {
				continue
			}
			if !yield(slot, local.Name) {
				return
			}
			slot++
		}
	}
}

// Varargs returns the values of "...".
func (a Activation) Varargs() (variables []Variable) {
	if info, inLua := Describe(a.Function()); inLua && info.IsVararg {
		for slot := a.call.Function + 1 + info.Parameters; slot < a.call.Base(); slot++ {
			variables = append(variables, a.variable("(*vararg)", slot))
		}
	}
	return variables
}

func (a Activation) variable(name string, slot int) Variable {
	a.thread.hot.Keep(slot)
	return Variable{name, &a.thread.s.Stack[slot]}
}
