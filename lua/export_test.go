package lua

// ListedUpValues counts the upvalues that go-lua lists as open on the main thread.
func (vm *VM) ListedUpValues() (count int) {
	for node := vm.main.s.UpValues; node != nil; node = node.Next {
		count++
	}
	return count
}

// Goroutines counts the coroutines and tasks that hold one.
func (vm *VM) Goroutines() int { return len(vm.coroutines.started) + len(vm.tasks) }
