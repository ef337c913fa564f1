// Package lua runs carts' code on go-lua.
//
// go-lua never sees a cart's source, and its library is never opened. Source is parsed by
// [syntax], rewritten by [translate] around go-lua's faults, and run with the helpers of this
// package and the library of package stdlib. The language is Lua 5.3 with one type of number, a float64.
//
// A run repeats exactly: traversal order, the names of objects and random numbers all follow from
// the program and its seed. Only the limits on time and memory look outside, and they only abort.
package lua

import (
	"math"
	"math/rand/v2"
	"strings"
	"weak"

	"tty8/lua/fixed"
	"tty8/lua/golua"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// A VM is one program's globals and coroutines. It serves one goroutine at a time.
type VM struct {
	dialect    syntax.Dialect
	options    translate.Options // with the guards of all the code loaded so far
	globals    *Table
	cells      map[string]*golua.UpValue // the globals that are not in that table
	stringMeta *Table
	helpers    [translate.HelperCount]Value
	builtins   map[Value]string // the name of each function that we defined
	next       Value            // what pairs returns
	nextIndex  Value            // what ipairs returns
	trampoline Value

	compiled bool                      // any code at all
	source   string                    // as last loaded or reloaded
	topLevel map[string]*golua.UpValue // its top-level locals by their translated names, once it has run

	main, running *Thread
	task          *Task          // being run, if any
	tasks         map[*Task]bool // begun and not ended
	held          []Value        // see Hold
	budget        int
	peek          func(address fixed.Num, bytes int) fixed.Num
	coroutines    coroutines
	wide          wideResults
	ids           identities
	watchdog      watchdog
	generator     *rand.PCG
	random        *rand.Rand
}

// New returns a VM with no globals. It must be closed.
func New(dialect syntax.Dialect, limits Limits) *VM {
	vm := &VM{
		dialect:    dialect,
		options:    translate.Options{Fixed: dialect.Fixed},
		globals:    NewTable(),
		cells:      map[string]*golua.UpValue{},
		stringMeta: NewTable(),
		builtins:   map[Value]string{},
		tasks:      map[*Task]bool{},
		budget:     math.MaxInt,
		coroutines: coroutines{started: map[*Thread]bool{}},
		ids:        identities{numbers: map[weak.Pointer[byte]]uint64{}},
		watchdog:   newWatchdog(limits),
		generator:  rand.NewPCG(0, 0),
	}
	vm.random = rand.New(vm.generator)
	vm.main = vm.newThread()
	vm.main.status, vm.running = running, vm.main
	vm.trampoline = vm.Closure(trampoline)
	for i, helper := range helpers {
		vm.helpers[i] = vm.Closure(helper)
	}
	vm.next, vm.nextIndex = vm.Closure(Next), vm.Closure(nextIndex)
	return vm
}

// Close ends the goroutines of suspended coroutines.
func (vm *VM) Close() {
	for task := range vm.tasks { // first, as they may be paused inside coroutines
		task.Stop()
	}
	for t := range vm.coroutines.started {
		t.abandon()
	}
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
	results, err := vm.running.run(fn, args)
	if err != nil {
		err.locate(vm.running)
		return nil, err
	}
	return results, nil
}

// Closure returns fn as a Lua function. Any Lua values that fn keeps must be among held, or a
// coroutine that only fn can reach would be stopped as garbage.
func (vm *VM) Closure(fn Func, held ...Value) Value {
	t := vm.running
	t.pushAll(held)
	t.l.PushGoClosure(func(*golua.API) int {
		t := vm.running
		call, spare := t.s.EnterGo()
		results := fn(t)
		call.LuaCallInfo = spare
		return results
	}, uint8(len(held)))
	return t.pop()
}

// Define sets a global, or with a name like "math.floor" a field of one.
func (vm *VM) Define(name string, v Value) {
	if IsFunction(v) {
		vm.builtins[v] = name
	}
	library, field, dotted := strings.Cut(name, ".")
	if !dotted {
		vm.SetGlobal(name, v)
		return
	}
	table, ok := AsTable(vm.Global(library))
	if !ok {
		table = NewTable()
		vm.SetGlobal(library, table.Value())
	}
	table.SetField(field, v)
}
