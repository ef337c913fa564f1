// Package lua runs carts' code on go-lua.
//
// go-lua never sees a cart's source, and its library is never opened. Source is parsed by
// [syntax], rewritten by [translate] around go-lua's faults, and run with the helpers of this
// package and the library of package stdlib. Package hot speeds up the busiest functions.
//
// A run repeats exactly: traversal order, the names of objects and random numbers all follow from
// the program and its seed. Only the limits on time and memory look outside, and they only abort.
package lua

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"tty8/lua/golua"
	"tty8/lua/hot"
	"tty8/lua/syntax"
	"tty8/lua/table"
)

// A VM is one program's globals and coroutines. It serves one goroutine at a time.
type VM struct {
	dialect    syntax.Dialect
	heap       *table.Heap
	runtime    hot.Runtime
	globals    *Table
	constants  map[string]Value // see constantValue
	builtins   map[Value]string // the name of each function that we defined
	callNative func(*golua.API) int

	program *unit
	modules map[string]*unit // by file

	main, running *Thread
	task          *Task          // being run, if any
	tasks         map[*Task]bool // begun and not ended
	held          []Value        // see Hold
	budget        int
	coroutines    coroutines
	wide          wideResults
	watchdog      watchdog
	debugger      *Debugger // or nil
	profiler      *profiler // or nil
	hostCalls     int       // of Lua, in progress
	evaluations   int       // in progress, which a profile leaves out
	generator     *rand.PCG
	random        *rand.Rand
}

// New returns a VM with no globals. It must be closed.
func New(dialect syntax.Dialect, limits Limits) *VM {
	vm := &VM{
		dialect:    dialect,
		program:    &unit{},
		modules:    map[string]*unit{},
		constants:  map[string]Value{},
		builtins:   map[Value]string{},
		tasks:      map[*Task]bool{},
		budget:     math.MaxInt,
		coroutines: coroutines{started: map[*Thread]bool{}},
		watchdog:   newWatchdog(limits),
		generator:  rand.NewPCG(0, 0),
	}
	vm.random, vm.callNative = rand.New(vm.generator), vm.runNative
	vm.heap = table.NewHeap(vm.hiddenMetamethods())
	vm.heap.Integers, vm.heap.Work = dialect.Integers, func(steps int) { vm.running.Work(steps) }
	vm.globals = vm.NewTable()
	vm.runtime = hot.Runtime{
		Dialect: dialect, Heap: vm.heap, StringMeta: vm.NewTable(), Budget: &vm.budget,
		NextKey: vm.Closure(Next), NextIndex: vm.Closure(nextIndex), NextNumber: vm.internalClosure(nextNumber),
		Helper:        helperOf,
		Pure:          pureOf,
		NewFunction:   func(call func() int) Value { return vm.internalClosure(func(*Thread) int { return call() }) },
		CheckLimits:   func() { vm.running.checkLimits() },
		StackOverflow: func() { panic(Thrown(vm.running.Where(0) + stackOverflow)) },
	}
	vm.main = vm.newThread()
	vm.main.status, vm.running = running, vm.main
	return vm
}

// SetHotMode says when functions are compiled to closures, for tests and measurements.
func (vm *VM) SetHotMode(mode hot.Mode) { vm.runtime.Mode = mode }

// NewTable returns an empty table.
func (vm *VM) NewTable() *Table { return vm.heap.New() }

// NewList returns a table that takes items as its elements 1 to len(items).
func (vm *VM) NewList(items []Value) *Table { return vm.heap.NewList(items) }

// Global returns a global variable.
func (vm *VM) Global(name string) Value { return vm.globals.Field(name) }

// SetGlobal sets a global variable.
func (vm *VM) SetGlobal(name string, v Value) { vm.globals.SetField(name, v) }

// Close ends the goroutines of suspended coroutines.
func (vm *VM) Close() {
	for task := range vm.tasks { // first, as they may be paused inside coroutines
		task.Stop()
	}
	for t := range vm.coroutines.started {
		t.abandon()
	}
	for _, w := range vm.coroutines.idle {
		w.stop()
	}
	vm.coroutines.idle = nil
}

// units returns the program's sources.
func (vm *VM) units() []*unit { return append(slices.Collect(maps.Values(vm.modules)), vm.program) }

// threads returns those that have a stack.
func (vm *VM) threads() []*Thread {
	threads := append(slices.Collect(maps.Keys(vm.coroutines.started)), vm.main)
	for task := range vm.tasks {
		threads = append(threads, task.thread)
	}
	return threads
}

// Hold keeps the values that Go code stores in a table within the program's reach, as globals are.
func (vm *VM) Hold(table *Table) { vm.held = append(vm.held, table.Value()) }

// Dialect returns the dialect that the VM runs.
func (vm *VM) Dialect() syntax.Dialect { return vm.dialect }

// Globals returns the table of global variables.
func (vm *VM) Globals() *Table { return vm.globals }

// Random returns the generator behind math.random.
func (vm *VM) Random() *rand.Rand { return vm.random }

// Seed restarts the random generator.
func (vm *VM) Seed(seed int64) { vm.generator.Seed(uint64(seed), 0x7474_7938) }

// Call calls fn and returns its results. Its error is an *[Error].
func (vm *VM) Call(fn Value, args ...Value) ([]Value, error) {
	vm.startTiming()
	results, err := vm.running.run(fn, args)
	vm.stopTiming()
	if err != nil {
		err.locate(vm.running)
		return nil, err
	}
	return results, nil
}
