package lua

import (
	"errors"
	"slices"

	"tty8/lua/golua"
	"tty8/lua/hot"
	"tty8/lua/number"
)

// A Thread is a stack of calls: the main one, or a coroutine. A [Func] is given the running one.
type Thread struct {
	vm  *VM
	l   *golua.API
	s   *golua.State // l, with its fields in view
	hot *hot.Thread
	coroutine
}

func (vm *VM) newThread() *Thread {
	s := golua.NewState()
	t := &Thread{vm: vm, l: s.API(), s: s, hot: hot.NewThread(&vm.runtime, s)}
	t.Push("")
	t.Push(vm.heap.HiddenMetatable())
	t.l.SetMetaTable(-2)
	t.pop()
	return t
}

// VM returns the VM that t belongs to.
func (t *Thread) VM() *VM { return t.vm }

// Push adds a result. Read all arguments first: results follow them on the stack.
func (t *Thread) Push(v Value) {
	s := t.s
	if s.Top >= s.StackLast {
		t.reserve(1)
	}
	s.Stack[s.Top] = v
	s.Top++
}

// Return pushes v as the only result.
func (t *Thread) Return(v Value) int {
	t.Push(v)
	return 1
}

// ReturnNumber pushes a float as the only result: see [VM.Number].
func (t *Thread) ReturnNumber(x float64) int {
	if x == 0 && !t.vm.dialect.Integers {
		x = 0
	}
	return t.Return(t.hot.BoxFor(t.s.Top).Float(x))
}

// ReturnInt pushes a whole number as the only result: see [VM.Integer].
func (t *Thread) ReturnInt(i int) int { return t.ReturnExact(number.Int(int64(i))) }

// ReturnExact pushes a number of either kind as the only result.
func (t *Thread) ReturnExact(n number.Number) int {
	if n.IsFloat || !t.vm.dialect.Integers {
		return t.ReturnNumber(n.ToFloat())
	}
	return t.Return(t.hot.BoxFor(t.s.Top).Int(n.Int))
}

// ReturnAll pushes values as the results.
func (t *Thread) ReturnAll(values ...Value) int {
	t.pushAll(values)
	return len(values)
}

func (t *Thread) pushAll(values []Value) {
	t.reserve(len(values))
	t.s.Top += copy(t.s.Stack[t.s.Top:], values)
}

func (t *Thread) reserve(n int) {
	if t.s.StackLast-t.s.Top <= n && !t.l.CheckStack(n) {
		t.Fail(stackOverflow)
	}
}

func (t *Thread) pop() Value {
	t.s.Top--
	return t.s.Stack[t.s.Top]
}

// Call calls fn and returns its first result. An error in fn passes through.
func (t *Thread) Call(fn Value, args ...Value) Value {
	t.Push(fn)
	t.pushAll(args)
	return t.CallPushed(len(args))
}

// CallPushed is Call for a function and arguments that have been pushed.
func (t *Thread) CallPushed(argCount int) Value {
	t.hot.Call(argCount, 1)
	return t.pop()
}

// ProtectedCall replaces a function and its arguments, on top of the stack, with true and its
// results; or removes them and returns the value that it raised.
func (t *Thread) ProtectedCall(argCount int) (thrown Value, ok bool) {
	position := t.ArgCount() - argCount
	t.hot.KeepAll(t.s.Top-argCount-1, t.s.Top)
	err := t.protect(argCount, false)
	if err == nil {
		t.Push(true)
		t.l.Insert(position)
		return nil, true
	}
	if err.fatal {
		panic(err)
	}
	return err.Value, false
}

// CallFor is Call for as many results as fill a slice.
func (t *Thread) CallFor(results []Value, fn Value, args ...Value) {
	t.Push(fn)
	t.pushAll(args)
	t.reserve(len(results))
	t.hot.Call(len(args), len(results))
	t.s.Top -= len(results)
	copy(results, t.s.Stack[t.s.Top:])
}

// run calls fn at the root of a request or of a coroutine, where errors gain their traceback.
func (t *Thread) run(fn Value, args []Value) ([]Value, *Error) {
	base := t.s.Top
	t.Push(fn)
	t.pushAll(args)
	if err := t.protect(len(args), true); err != nil {
		return nil, err
	}
	results := append([]Value(nil), t.s.Stack[base:t.s.Top]...)
	t.s.Top = base
	return results, nil
}

// protect replaces a function and its arguments, on top of the stack, with its results; or
// removes them and returns its error.
func (t *Thread) protect(argCount int, traced bool) *Error {
	s := t.s
	base := s.Top - argCount - 1
	t.pushAll([]Value{nil, nil})
	_ = slices.Insert(s.Stack[:s.Top-2], base, t.vm.trampoline, Value(traced)) // in place
	cause := t.l.ProtectedCall(argCount+2, golua.AllResults, 0)
	if cause == nil {
		return nil
	}
	s.Top = base
	if err, ok := errors.AsType[*Error](cause); ok {
		return err
	}
	return &Error{Value: stackOverflow} // there was no room for the trampoline itself
}

// trampoline stands between go-lua's ProtectedCall and the callee, to catch an error while the
// stack that explains it is still there.
func trampoline(t *Thread) int {
	traced := t.Bool(1)
	defer func() {
		if cause := recover(); cause != nil {
			err := t.toError(cause)
			if traced {
				err.frames = t.traceback(err.frames)
			}
			panic(err)
		}
	}()
	t.s.NestedGoCallCount-- // or pcall would nest only half as deep as in C Lua
	t.hot.Call(t.ArgCount()-2, golua.AllResults)
	t.s.NestedGoCallCount++
	return t.ArgCount() - 1
}
