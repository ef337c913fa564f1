package lua

import "tty8/lua/golua"

// coroutines tracks those that hold a goroutine. Go's collector never frees a blocked goroutine,
// and carts drop suspended coroutines freely, so we look for the unreachable ones ourselves.
type coroutines struct {
	started   map[*Thread]bool
	reclaimAt int
	idle      []*worker // whose coroutines have ended
}

// stopUnreachableCoroutines walks the heap only once many have started, so that the cost for each
// coroutine stays constant.
func (vm *VM) stopUnreachableCoroutines() {
	const slack, stepsPerCoroutine = 128, 100
	c := &vm.coroutines
	if len(c.started) < max(c.reclaimAt, slack) {
		return
	}
	w := vm.walkHeap(func(Value) {})
	for t := range c.started {
		if !w.seen[golua.Address(t)] {
			t.abandon()
		}
	}
	c.reclaimAt = 2*len(c.started) + slack + w.steps/stepsPerCoroutine
}
