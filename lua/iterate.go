package lua

// KeyIterator returns the function that pairs gives: [Next].
func (vm *VM) KeyIterator() Value { return vm.next }

// IndexIterator returns the function that ipairs gives.
func (vm *VM) IndexIterator() Value { return vm.nextIndex }

// Next is Lua's next.
func Next(t *Thread) int {
	key, v := t.Next(t.Table(1), t.Arg(2))
	t.Push(key)
	if key == nil {
		return 1
	}
	t.Push(v)
	return 2
}

func nextIndex(t *Thread) int {
	i := Number(t.Number(2) + 1)
	v := t.Index(t.Arg(1), i)
	if v == nil {
		return t.Return(nil)
	}
	t.Push(i)
	t.Push(v)
	return 2
}
