package lua

import (
	"errors"
	"slices"

	golua "github.com/Shopify/go-lua"
)

// A Thread is a stack of calls: the main one, or a coroutine. A [Func] is given the running one.
type Thread struct {
	vm *VM
	l  *goState
	s  *state // l, with its fields in view
	coroutine
}

func (vm *VM) newThread() *Thread {
	l := golua.NewState()
	t := &Thread{vm: vm, l: l, s: stateOf(l)}
	t.Push("")
	t.Push(vm.stringMeta.Value())
	l.SetMetaTable(-2)
	t.pop()
	golua.SetDebugHook(l, t.hook, golua.MaskCount, hookInterval)
	return t
}

// VM returns the VM that t belongs to.
func (t *Thread) VM() *VM { return t.vm }

// Push adds a result. Read all arguments first: results follow them on the stack.
func (t *Thread) Push(v Value) {
	s := t.s
	if s.top >= s.stackLast {
		t.reserve(1)
	}
	s.stack[s.top] = v
	s.top++
}

// Return pushes v as the only result.
func (t *Thread) Return(v Value) int {
	t.Push(v)
	return 1
}

// ReturnNumber pushes n as the only result.
func (t *Thread) ReturnNumber(n float64) int { return t.Return(Number(n)) }

// ReturnAll pushes values as the results.
func (t *Thread) ReturnAll(values ...Value) int {
	t.pushAll(values)
	return len(values)
}

func (t *Thread) pushAll(values []Value) {
	t.reserve(len(values))
	t.s.top += copy(t.s.stack[t.s.top:], values)
}

func (t *Thread) reserve(n int) {
	if t.s.stackLast-t.s.top <= n && !t.l.CheckStack(n) {
		t.Fail(stackOverflow)
	}
}

func (t *Thread) pop() Value {
	t.s.top--
	return t.s.stack[t.s.top]
}

// Call calls fn and returns its first result. An error in fn passes through.
func (t *Thread) Call(fn Value, args ...Value) Value {
	t.Push(fn)
	t.pushAll(args)
	t.l.Call(len(args), 1)
	return t.pop()
}

// CallFor is Call for as many results as fill a slice.
func (t *Thread) CallFor(results []Value, fn Value, args ...Value) {
	t.Push(fn)
	t.pushAll(args)
	t.reserve(len(results))
	t.l.Call(len(args), len(results))
	t.s.top -= len(results)
	copy(results, t.s.stack[t.s.top:])
}

// run calls fn at the root of a request or of a coroutine, where errors gain their traceback.
func (t *Thread) run(fn Value, args []Value) ([]Value, *Error) {
	base := t.s.top
	t.Push(fn)
	t.pushAll(args)
	if err := t.protect(len(args), true); err != nil {
		return nil, err
	}
	results := append([]Value(nil), t.s.stack[base:t.s.top]...)
	t.s.top = base
	return results, nil
}

// protect replaces a function and its arguments, on top of the stack, with its results; or
// removes them and returns its error.
func (t *Thread) protect(argCount int, traced bool) *Error {
	s := t.s
	base := s.top - argCount - 1
	t.pushAll([]Value{nil, nil})
	_ = slices.Insert(s.stack[:s.top-2], base, t.vm.trampoline, Value(traced)) // in place
	cause := t.l.ProtectedCall(argCount+2, golua.MultipleReturns, 0)
	if cause == nil {
		return nil
	}
	s.top = base
	if err, ok := errors.AsType[*Error](cause); ok {
		return err
	}
	return &Error{value: stackOverflow} // there was no room for the trampoline itself
}

// trampoline stands between go-lua's ProtectedCall and the callee, to catch an error while the
// stack that explains it is still there.
func trampoline(t *Thread) int {
	traced := t.Bool(1)
	defer func() {
		if cause := recover(); cause != nil {
			err := t.explain(cause)
			if traced {
				err.frames = t.traceback(err.frames)
			}
			panic(err)
		}
	}()
	t.s.nestedGoCallCount-- // or pcall would nest only half as deep as in C Lua
	t.l.Call(t.ArgCount()-2, golua.MultipleReturns)
	t.s.nestedGoCallCount++
	return t.ArgCount() - 1
}
