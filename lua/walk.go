package lua

import (
	"maps"
	"slices"

	"tty8/lua/golua"
)

// A walk finds every object that a program can still reach.
type walk struct {
	thread  *Thread // that is charged for the work
	seen    map[*byte]bool
	pending []Value
	steps   int
}

// walkHeap calls found with each of them, in no fixed order.
func (vm *VM) walkHeap(found func(object Value)) *walk {
	w := &walk{thread: vm.running, seen: map[*byte]bool{}}
	w.mark(vm.globals.Value(), vm.runtime.StringMeta.Value(), vm.main)
	for _, u := range vm.units() {
		for _, local := range u.topLevel {
			w.mark(*local.Variable())
		}
	}
	for task := range vm.tasks {
		w.mark(task.thread)
	}
	w.mark(vm.held...)
	for t := range vm.coroutines.started {
		if t.status != suspended {
			w.mark(t)
		}
	}
	for len(w.pending) > 0 {
		last := len(w.pending) - 1
		object := w.pending[last]
		w.pending = w.pending[:last]
		w.visit(object)
		found(object)
	}
	return w
}

func (w *walk) mark(values ...Value) {
	w.steps += len(values)
	w.thread.Work(len(values))
	for _, v := range values {
		if isObject(v) && !w.seen[golua.Address(v)] {
			w.seen[golua.Address(v)] = true
			w.pending = append(w.pending, v)
		}
	}
}

func (w *walk) visit(object Value) {
	if packed := golua.AsTable[golua.Table](object); packed != nil && packed.MetaTable == nil { // a constructor's
		w.mark(packed.Array...)
		w.mark(slices.Collect(maps.Values(packed.Hash))...)
	} else if table, ok := AsTable(object); ok {
		for v := range table.References() {
			w.mark(v)
		}
	} else if closure := golua.AsClosure(object); closure != nil {
		for _, upValue := range closure.UpValues {
			w.mark(*upValue.Variable())
		}
	} else if n := asNative(object); n != nil {
		w.mark(n.UpValues...)
	} else if t, ok := object.(*Thread); ok {
		w.mark(t.body)
		if t.s != nil {
			w.mark(t.s.Stack[:t.s.Top]...)
		}
	}
}
