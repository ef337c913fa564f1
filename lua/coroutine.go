package lua

import (
	"iter"
	"slices"
)

var coroutineLibrary = library("Coroutines",
	builtin{"coroutine.create(f)", "Makes a coroutine that will run f.", coCreate},
	builtin{"coroutine.resume(co, ...)", "Runs co until it yields or ends. Gives true and its values, or false and its error.", coResume},
	builtin{"coroutine.yield(...)", "Suspends the running coroutine. Gives the values of the next resume.", coYield},
	builtin{"coroutine.wrap(f)", "Makes a coroutine and gives a function that resumes it.", coWrap},
	builtin{"coroutine.status(co)", `Gives "suspended", "running", "normal" or "dead".`, coStatus},
	builtin{"coroutine.running()", "Gives the running coroutine, and whether it is the main one.", coRunning},
	builtin{"coroutine.isyieldable()", "Tells whether the running code is in a coroutine.", coIsYieldable},
)

type status string

const (
	suspended status = "suspended"
	running   status = "running"
	normal    status = "normal" // it has resumed another
	dead      status = "dead"
)

// A coroutine is a go-lua state of its own, run on a goroutine through iter.Pull.
type coroutine struct {
	status status
	body   Value
	depth  int     // of resumes, while it runs
	passed []Value // by the last resume, yield or return
	err    *Error  // that it died of

	next  func() (struct{}, bool)
	stop  func()
	yield func(struct{}) bool
}

func (t *Thread) newCoroutine() *Thread {
	const cost = 2000
	t.Work(cost)
	body := t.Function(1)
	co := t.vm.newThread()
	co.status, co.body = suspended, body
	return co
}

// resume runs co until it yields or ends, and returns the values that it did so with.
func (t *Thread) resume(co *Thread, args []Value) ([]Value, *Error) {
	switch {
	case co.status == dead:
		return nil, &Error{value: "cannot resume dead coroutine"}
	case co.status != suspended:
		return nil, &Error{value: "cannot resume non-suspended coroutine"}
	case t.depth >= MaxCoroutine:
		return nil, &Error{value: stackOverflow}
	}
	vm := t.vm
	if co.next == nil {
		vm.reclaimIfCrowded()
		vm.coroutines.started[co] = true
		co.next, co.stop = iter.Pull(co.life)
	}
	co.passed, co.depth = slices.Clone(args), t.depth+1
	t.status, co.status, vm.running = normal, running, co
	_, yielded := co.next()
	t.status, co.status, vm.running = running, suspended, t
	passed, err := co.passed, co.err
	if co.passed = nil; !yielded {
		co.abandon()
	}
	if err != nil && err.fatal {
		panic(err)
	}
	return passed, err
}

func (t *Thread) life(yield func(struct{}) bool) {
	t.yield = yield
	t.passed, t.err = t.run(t.body, t.passed)
}

// abandon ends a coroutine's goroutine, unwinding it if it is suspended.
func (t *Thread) abandon() {
	t.stop()
	t.coroutine = coroutine{status: dead}
	delete(t.vm.coroutines.started, t)
}

func (t *Thread) coroutineArg() *Thread {
	co, ok := t.Arg(1).(*Thread)
	if !ok {
		t.FailArg(1, "coroutine expected")
	}
	return co
}

func coCreate(t *Thread) int { return t.Return(t.newCoroutine()) }

func coResume(t *Thread) int {
	results, err := t.resume(t.coroutineArg(), t.args(2))
	if err != nil {
		return t.ReturnAll(false, err.value)
	}
	return t.Return(true) + t.ReturnAll(results...)
}

func coWrap(t *Thread) int {
	co := t.newCoroutine()
	return t.Return(t.vm.Closure(func(t *Thread) int {
		results, err := t.resume(co, t.args(1))
		if err != nil {
			if text, ok := err.value.(string); ok {
				err.value = t.where(1) + text
			}
			panic(err)
		}
		return t.ReturnAll(results...)
	}, co))
}

func coYield(t *Thread) int {
	if task := t.vm.task; task != nil && t == task.thread {
		t.Pause()
		return 0
	}
	if t == t.vm.main {
		t.Fail("attempt to yield from outside a coroutine")
	}
	t.passed = t.args(1) // the resumer copies them before this stack changes
	if !t.yield(struct{}{}) {
		t.Abort("abandoned")
	}
	return t.ReturnAll(t.passed...)
}

func coStatus(t *Thread) int      { return t.Return(string(t.coroutineArg().status)) }
func coRunning(t *Thread) int     { return t.ReturnAll(t, t == t.vm.main) }
func coIsYieldable(t *Thread) int { return t.Return(t != t.vm.main) }
