package o8

import "tty8/lua"

// listArg returns the table in the first argument. As on PICO-8, nil is an empty list.
func listArg(t *lua.Thread) *lua.Table {
	if !t.Has(1) {
		return t.VM().NewTable()
	}
	return t.Table(1)
}

func add(t *lua.Thread) int {
	list, value := t.Table(1), t.Arg(2)
	end := list.Len() + 1
	i := optInt(t, 3, end)
	if i < 1 || i > end {
		t.FailArg(3, "position out of bounds")
	}
	t.Work(end - i)
	list.Insert(i, value)
	return t.Return(value)
}

func del(t *lua.Thread) int {
	list, value := listArg(t), t.Arg(2)
	length := list.Len()
	t.Work(length)
	for i := 1; i <= length; i++ {
		if list.At(i) == value {
			return t.Return(list.Remove(i))
		}
	}
	return t.Return(nil)
}

func deli(t *lua.Thread) int {
	list := listArg(t)
	length := list.Len()
	i := optInt(t, 2, length)
	if i < 1 || i > length {
		return t.Return(nil)
	}
	t.Work(length - i)
	return t.Return(list.Remove(i))
}

func count(t *lua.Thread) int {
	list := listArg(t)
	length := list.Len()
	if !t.Has(2) {
		return t.ReturnNumber(float64(length))
	}
	t.Work(length)
	value, n := t.Arg(2), 0
	for i := 1; i <= length; i++ {
		if list.At(i) == value {
			n++
		}
	}
	return t.ReturnNumber(float64(n))
}

func (m *machine) all(t *lua.Thread) int {
	w := &iterator{list: listArg(t)}
	return t.Return(m.host.Lua.Closure(func(t *lua.Thread) int { return t.Return(w.next()) }, w.list.Value()))
}

func foreach(t *lua.Thread) int {
	w, f := iterator{list: listArg(t)}, t.Function(2)
	for value := w.next(); value != nil; value = w.next() {
		t.Work(1)
		t.Call(f, value)
	}
	return 0
}

// A iterator iterates over a list that may change between steps.
type iterator struct {
	list *lua.Table

	// The state at the last step.
	index, length     int
	current, upcoming lua.Value
}

// next returns the next value, or nil at the end.
func (w *iterator) next() lua.Value {
	length := w.list.Len()
	w.index = w.resume(w.length - length)
	for w.index < length && w.list.At(w.index) == nil {
		w.index++
	}
	w.length, w.current, w.upcoming = length, w.list.At(w.index), w.list.At(w.index+1)
	return w.current
}

// resume returns the index of the first value not yet visited, now that the list is shorter by so
// many. Deletions move values down, to where a plain count would skip them.
func (w *iterator) resume(deleted int) int {
	if w.index == 0 {
		return 1
	}
	for i := max(w.index+1-deleted, 1); i <= w.index; i++ {
		if w.list.At(i) == w.upcoming {
			return i
		}
	}
	if here := w.list.At(w.index); here != w.current && (deleted > 0 || here == w.upcoming) {
		return w.index // the current value is gone, and another has moved into its place
	}
	return w.index + 1
}
