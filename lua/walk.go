package lua

import "tty8/lua/golua"

// A walk finds every object that a program can still reach.
type walk struct {
	thread  *Thread // whose stack it borrows
	seen    map[*byte]bool
	pending []Value
	steps   int
}

// walkHeap calls found with each of them, in no fixed order.
func (vm *VM) walkHeap(found func(object Value)) *walk {
	w := &walk{thread: vm.running, seen: map[*byte]bool{}}
	w.mark(vm.globals.Value(), vm.stringMeta.Value(), vm.main)
	for _, local := range vm.topLevel {
		if local.Closed() {
			w.mark(local.Home)
		}
	}
	for _, cell := range vm.cells {
		w.mark(cell.Home)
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
	if table, ok := AsTable(object); ok {
		w.mark(table.Array...)
		for key, v := range table.Hash {
			w.mark(key, v)
		}
		if table.Metatable() != nil {
			w.mark(table.Metatable().Value())
		}
		return
	}
	if t, ok := object.(*Thread); ok {
		w.mark(t.body)
		w.mark(t.s.Stack[:t.s.Top]...)
		return
	}
	w.mark(w.thread.s.Captured(object)...)
}
