package lua

type status uint8

const (
	suspended status = iota
	running
	normal // it has resumed another
	dead
)

// A coroutine is the part of a [Thread] that resumes and yields.
type coroutine struct {
	status  status
	body    Value
	depth   int     // of resumes, while it runs
	passed  []Value // by the last resume, yield or return
	err     *Error  // that it died of
	frames  []frame // of that error, which outlast its stack
	resumer *Thread // while it runs
	worker  *worker // from its first resume until its end
}

// NewCoroutine returns a suspended coroutine that will call body.
func (t *Thread) NewCoroutine(body Value) *Thread {
	return &Thread{vm: t.vm, coroutine: coroutine{status: suspended, body: body}}
}

// Resume runs co until it yields or ends, and returns the values that it did so with.
func (t *Thread) Resume(co *Thread, args []Value) ([]Value, *Error) {
	switch {
	case co.status == dead:
		return nil, &Error{Value: "cannot resume dead coroutine"}
	case co.status != suspended:
		return nil, &Error{Value: "cannot resume non-suspended coroutine"}
	case t.depth >= MaxCoroutine:
		return nil, &Error{Value: stackOverflow}
	}
	vm := t.vm
	if co.worker == nil {
		const cost = 2000
		t.Work(cost)
		co.start()
	}
	co.passed, co.depth, co.resumer = args, t.depth+1, t // they stay on this stack until co has copied them
	t.status, co.status, vm.running = normal, running, co
	ended, _ := co.worker.next()
	t.status, co.status, vm.running = running, suspended, t
	passed, err := co.passed, co.err
	co.passed, co.resumer = nil, nil
	if ended {
		co.finish()
	}
	if err != nil {
		co.frames = err.frames
	}
	if err != nil && err.fatal {
		panic(err)
	}
	return passed, err
}

// Yield suspends the running coroutine, and returns the values of the resume that continues it.
func (t *Thread) Yield(values []Value) []Value {
	if task := t.vm.task; task != nil && t == task.thread {
		t.Pause()
		return nil
	}
	if t.IsMain() {
		t.Fail("attempt to yield from outside a coroutine")
	}
	t.passed = values // the resumer copies them before this stack changes
	if !t.worker.yield(false) {
		t.Abort("abandoned")
	}
	return t.passed
}

// Status returns what coroutine.status does.
func (t *Thread) Status() Value {
	return [...]Value{"suspended", "running", "normal", "dead"}[t.status]
}

// IsMain reports whether t is the VM's first thread, rather than a coroutine or a task.
func (t *Thread) IsMain() bool { return t == t.vm.main }
