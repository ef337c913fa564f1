package lua

import "iter"

// Bounds on the workers that are kept for the next coroutines.
const (
	maxIdleWorkers = 64
	maxIdleStack   = 1024 // slots
)

// A worker is a stack and a goroutine that run one coroutine after another, since making them costs
// as much as a hundred resumes.
type worker struct {
	stack
	coroutine *Thread

	next  func() (ended, ok bool)
	stop  func()
	yield func(ended bool) bool
}

func (w *worker) loop(yield func(ended bool) bool) {
	w.yield = yield
	for more := true; more; more = yield(true) {
		t := w.coroutine
		t.passed, t.err = t.run(t.body, t.passed)
	}
}

// start gives a coroutine a worker.
func (t *Thread) start() {
	all := &t.vm.coroutines
	t.vm.stopUnreachableCoroutines()
	var w *worker
	if last := len(all.idle) - 1; last >= 0 {
		w, all.idle[last], all.idle = all.idle[last], nil, all.idle[:last]
	} else {
		w = &worker{stack: t.vm.newStack()}
		w.next, w.stop = iter.Pull(w.loop)
	}
	w.coroutine, t.worker, t.stack, all.started[t] = t, w, w.stack, true
}

// finish takes back the worker of a coroutine that has returned or failed.
func (t *Thread) finish() {
	all, w := &t.vm.coroutines, t.worker
	if len(all.idle) == maxIdleWorkers || len(w.s.Stack) > maxIdleStack {
		t.abandon()
		return
	}
	w.s.CloseUpValues(0)
	clear(w.s.Stack)
	w.coroutine, all.idle = nil, append(all.idle, w)
	t.markDead()
}

// abandon ends a coroutine's goroutine, unwinding it if it is suspended.
func (t *Thread) abandon() {
	t.worker.stop()
	t.markDead()
}

func (t *Thread) markDead() {
	t.stack, t.coroutine = stack{}, coroutine{status: dead}
	delete(t.vm.coroutines.started, t)
}
