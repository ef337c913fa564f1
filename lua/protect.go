package lua

// This file catches errors, which are Go panics.

import (
	"slices"

	"tty8/lua/golua"
)

// ProtectedCall replaces a function and its arguments, on top of the stack, with true and its
// results; or removes them and returns the value that it raised. If there is a handler, that value
// goes through it while the calls that led to the error are still on the stack.
func (t *Thread) ProtectedCall(argCount int, handler Value) (thrown Value, ok bool) {
	slot := t.s.Top - argCount - 1
	t.hot.KeepAll(slot, t.s.Top)
	t.Push(nil)
	_ = slices.Insert(t.s.Stack[:t.s.Top-1], slot, Value(true)) // in place
	before := t.checkpoint(argCount)
	err := t.try(argCount)
	if err == nil {
		return nil, true
	}
	if handler != nil && !err.fatal {
		err = t.handle(err, handler, before)
	}
	t.unwind(before)
	t.s.Top = slot
	if err.fatal {
		panic(err)
	}
	return err.Value, false
}

// TryCall is [Thread.Call] for a function whose error is to be caught.
func (t *Thread) TryCall(fn Value) (result, thrown Value, ok bool) {
	count := t.ArgCount()
	t.Push(fn)
	thrown, ok = t.ProtectedCall(0, nil)
	result = t.Arg(count + 2) // after the true
	t.l.SetTop(count)
	return result, thrown, ok
}

// handle returns the error that an xpcall's handler makes of another.
func (t *Thread) handle(err *Error, handler Value, before checkpoint) *Error {
	const room = 2000 // slots
	s := t.s
	if s.Top > golua.MaxStack-room || s.NestedGoCallCount >= golua.MaxNesting-1 {
		t.unwind(before)
	}
	s.Top, s.AllowHook = max(s.Top, min(s.CallInfo.Top, s.StackLast)), true
	t.ReturnAll(handler, err.Value)
	result := s.Top - 2
	if err := t.try(1); err != nil {
		return err
	}
	if s.Top == result {
		return Thrown(nil)
	}
	return Thrown(s.Stack[result])
}

// run calls fn at the root of a request or of a coroutine, where errors gain their traceback.
func (t *Thread) run(fn Value, args []Value) ([]Value, *Error) {
	t.Push(fn)
	t.pushAll(args)
	before := t.checkpoint(len(args))
	if err := t.try(len(args)); err != nil {
		err.frames = t.traceback(err.frames, t.s.CallInfo, before.call)
		if d := t.vm.debugger; d != nil {
			d.keepCalls(err, t, before.call)
		}
		t.unwind(before)
		return nil, err
	}
	results := append([]Value(nil), t.s.Stack[before.top:t.s.Top]...)
	t.s.Top = before.top
	return results, nil
}

// try calls a function with its arguments, on top of the stack, for all its results. After an error the
// stack is as it was when that was raised, and the caller must unwind it.
func (t *Thread) try(argCount int) (err *Error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = t.toError(cause)
		}
	}()
	t.hot.Call(argCount, golua.AllResults)
	return nil
}

// A checkpoint is the state to go back to if a call fails.
type checkpoint struct {
	call         *golua.CallInfo
	top, nesting int
	allowHook    bool
}

// checkpoint is for a function and its arguments that have been pushed.
func (t *Thread) checkpoint(argCount int) checkpoint {
	return checkpoint{t.s.CallInfo, t.s.Top - argCount - 1, t.s.NestedGoCallCount, t.s.AllowHook}
}

func (t *Thread) unwind(to checkpoint) {
	s := t.s
	s.CloseUpValues(to.top)
	s.CallInfo, s.Top, s.NestedGoCallCount, s.AllowHook = to.call, to.top, to.nesting, to.allowHook
}
