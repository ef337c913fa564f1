package lua

import "iter"

// A Task is a call that can be paused from anywhere inside it, coroutines included, and resumed by
// the host later. It is how a cart's own main loop waits for the next tick.
type Task struct {
	thread  *Thread
	running *Thread // where it is paused
	err     *Error

	next  func() (struct{}, bool)
	stop  func()
	pause func(struct{}) bool
}

// NewTask returns a task that will call fn. It runs nothing yet.
func (vm *VM) NewTask(fn Value) *Task {
	t := vm.newThread()
	t.status, t.body = running, fn
	task := &Task{thread: t, running: t}
	task.next, task.stop = iter.Pull(func(pause func(struct{}) bool) {
		task.pause = pause
		_, task.err = t.run(fn, nil)
	})
	vm.tasks[task] = true
	return task
}

// Resume runs the task until it pauses or ends. Its error is an *[Error].
func (task *Task) Resume() (ended bool, err error) {
	vm, paused := task.thread.vm, false
	task.enter(func() { _, paused = task.next() })
	if paused {
		return false, nil
	}
	delete(vm.tasks, task)
	if fault := task.err; fault != nil {
		task.err = nil
		fault.locate(vm.running)
		return true, fault
	}
	return true, nil
}

// Stop ends a task that is not running, wherever it is paused.
func (task *Task) Stop() {
	task.enter(task.stop)
	task.err = nil
	delete(task.thread.vm.tasks, task)
}

func (task *Task) enter(run func()) {
	vm := task.thread.vm
	outerTask, outerThread := vm.task, vm.running
	vm.task, vm.running = task, task.running
	vm.startTiming()
	run()
	vm.stopTiming()
	task.running, vm.task, vm.running = vm.running, outerTask, outerThread
}

// Pause returns from [Task.Resume], and itself returns at the next one. Outside a task it does
// nothing.
func (t *Thread) Pause() {
	if task := t.vm.task; task != nil && !task.pause(struct{}{}) {
		t.Abort("stopped")
	}
}

// SetBudget says how much a task may spend before it is paused. There is no limit at first.
// The unit is a token: see [syntax.Dialect].
func (vm *VM) SetBudget(tokens int) { vm.budget = tokens }

// Budget returns what is left to spend. It is negative if that is why a task has paused.
func (vm *VM) Budget() int { return vm.budget }

// Spend charges for work done in Go, and pauses the task if the budget has run out. The watchdog is
// told too, as a token's time varies, and code that is in no task is never paused.
func (t *Thread) Spend(tokens int) {
	t.Work(tokens)
	t.spend(tokens)
}

func (t *Thread) spend(tokens int) {
	t.vm.budget -= tokens
	if t.vm.budget < 0 {
		t.Pause()
	}
}

// charge is the Charge helper.
func charge(t *Thread) int {
	t.spend(int(t.Number(1)))
	return 0
}
