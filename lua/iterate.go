package lua

// KeyIterator returns the function that pairs gives: [Next].
func (vm *VM) KeyIterator() Value { return vm.runtime.NextKey }

// IndexIterator returns the function that ipairs gives.
func (vm *VM) IndexIterator() Value { return vm.runtime.NextIndex }

// Next is Lua's next.
func Next(t *Thread) int {
	key, v := t.Table(1).Next(t.Arg(2))
	t.Push(key)
	if key == nil {
		return 1
	}
	t.Push(v)
	return 2
}

func nextIndex(t *Thread) int {
	i := t.vm.heap.Integer(t.Int64(2) + 1)
	v := t.Index(t.Arg(1), i)
	if v == nil {
		return t.Return(nil)
	}
	t.Push(i)
	t.Push(v)
	return 2
}
