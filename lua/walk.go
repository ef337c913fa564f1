package lua

import golua "github.com/Shopify/go-lua"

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
	w.reach(vm.globals.Value(), vm.stringMeta.Value(), vm.main)
	for _, local := range vm.topLevel {
		if local.closed() {
			w.reach(local.home)
		}
	}
	for _, cell := range vm.cells {
		w.reach(cell.home)
	}
	for task := range vm.tasks {
		w.reach(task.thread)
	}
	w.reach(vm.held...)
	for t := range vm.coroutines.started {
		if t.status != suspended {
			w.reach(t)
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

func (w *walk) reach(values ...Value) {
	w.steps += len(values)
	w.thread.Work(len(values))
	for _, v := range values {
		if isObject(v) && !w.seen[addressOf(v)] {
			w.seen[addressOf(v)] = true
			w.pending = append(w.pending, v)
		}
	}
}

func (w *walk) visit(object Value) {
	if table, ok := AsTable(object); ok {
		w.reach(table.array...)
		for key, v := range table.hash {
			w.reach(key, v)
		}
		if table.metaTable != nil {
			w.reach(table.metaTable.Value())
		}
		return
	}
	if t, ok := object.(*Thread); ok {
		w.reach(t.body)
		w.reach(t.s.stack[:t.s.top]...)
		return
	}
	t := w.thread
	t.Push(object)
	for i := 1; ; i++ {
		if _, ok := golua.UpValue(t.l, -1, i); !ok {
			break
		}
		w.reach(t.pop())
	}
	t.pop()
}
