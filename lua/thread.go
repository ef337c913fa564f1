package lua

import (
	"tty8/lua/golua"
	"tty8/lua/hot"
	"tty8/lua/number"
)

// A Thread is a stack of calls: the main one, or a coroutine. A [Func] is given the running one.
type Thread struct {
	vm *VM
	stack
	coroutine
}

// A stack is one of go-lua's states. A coroutine has one only from its first resume until its end.
type stack struct {
	l   *golua.API
	s   *golua.State // l, with its fields in view
	hot *hot.Thread
}

func (vm *VM) newStack() stack {
	s := golua.NewState()
	l := s.API()
	l.PushString("")
	s.Stack[s.Top] = vm.heap.HiddenMetatable()
	s.Top++
	l.SetMetaTable(-2)
	l.Pop(1)
	return stack{l, s, hot.NewThread(&vm.runtime, s)}
}

func (vm *VM) newThread() *Thread { return &Thread{vm: vm, stack: vm.newStack()} }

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

// ReturnString pushes text as the only result.
func (t *Thread) ReturnString(text string) int { return t.Return(BoxString(text)) }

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

// CallFor is Call for as many results as fill a slice.
func (t *Thread) CallFor(results []Value, fn Value, args ...Value) {
	t.Push(fn)
	t.pushAll(args)
	t.reserve(len(results))
	t.hot.Call(len(args), len(results))
	t.s.Top -= len(results)
	copy(results, t.s.Stack[t.s.Top:])
}
