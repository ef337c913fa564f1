package lua

import golua "github.com/Shopify/go-lua"

// coroutines tracks those that hold a goroutine. Go's collector never frees a blocked goroutine,
// and carts drop suspended coroutines freely, so we look for the unreachable ones ourselves.
type coroutines struct {
	started   map[*Thread]bool
	reclaimAt int
}

// reclaimIfCrowded spaces its walks out so that their cost for each coroutine stays constant.
func (vm *VM) reclaimIfCrowded() {
	const slack, stepsPerCoroutine = 128, 100
	c := &vm.coroutines
	if len(c.started) < max(c.reclaimAt, slack) {
		return
	}
	w := walk{thread: vm.running, seen: map[*byte]bool{}}
	w.reach(vm.globals.Value(), vm.stringMeta.Value(), vm.main)
	for t := range c.started {
		if t.status != suspended {
			w.reach(t)
		}
	}
	for len(w.pending) > 0 {
		last := len(w.pending) - 1
		object := w.pending[last]
		w.pending = w.pending[:last]
		w.visit(object)
	}
	for t := range c.started {
		if !w.seen[addressOf(t)] {
			t.abandon()
		}
	}
	c.reclaimAt = 2*len(c.started) + slack + w.steps/stepsPerCoroutine
}

// A walk finds every object that a program can still reach.
type walk struct {
	thread  *Thread // whose stack it borrows
	seen    map[*byte]bool
	pending []Value
	steps   int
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
