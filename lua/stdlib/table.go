package stdlib

import (
	"slices"

	"tty8/lua"
)

var tableLibrary = library("Lua tables",
	builtin{"table.insert(t, [i], v)", "Adds v at the end, or at index i.", insert},
	builtin{"table.remove(t, [i])", "Takes out the last element, or the ith, and gives it.", remove},
	builtin{"table.concat(t, [separator, i, j])", "Joins the elements into a string.", concatList},
	builtin{"table.sort(t, [less])", "Sorts in place. Equal elements keep their order.", sortList},
	builtin{"table.unpack(t, [i, j])", "Gives the elements as separate values.", unpack},
	builtin{"table.pack(...)", "Gives a table of its arguments, with their number in n.", pack},
	builtin{"table.move(from, i, j, k, [to])", "Copies elements i to j so that they start at index k.", move},
)

// stepCost is the Work of reading or writing one element.
const stepCost = 20

// A list is a table argument, read and written through its metamethods.
type list struct {
	thread *lua.Thread
	table  *lua.Table
}

func listArg(t *lua.Thread, i int) list { return list{t, t.Table(i)} }

// plain reports whether no metamethod can get in the way.
func (l list) plain() bool { return l.table.Metatable() == nil }

func (l list) len() int {
	if l.plain() {
		return l.table.Len()
	}
	v, _ := l.thread.Length(l.table.Value())
	n, isNumber := l.thread.VM().ToExact(v)
	i, whole := n.ToInt()
	if !isNumber || !whole {
		l.thread.Fail("object length is not an integer")
	}
	return int(min(max(i, -lua.MaxInteger), lua.MaxInteger))
}

// last returns argument i, which is the length unless given.
func (l list) last(i int) int {
	if l.thread.Has(i) {
		return l.thread.Int(i)
	}
	return l.len()
}

func (l list) at(i int) lua.Value {
	l.thread.Work(stepCost)
	if v := l.table.At(i); v != nil || l.plain() {
		return v
	}
	return l.thread.Index(l.table.Value(), l.thread.VM().Integer(i))
}

func (l list) set(i int, v lua.Value) {
	if l.plain() {
		l.table.SetAt(i, v)
	} else {
		l.thread.SetIndex(l.table.Value(), l.thread.VM().Integer(i), v)
	}
}

// copyFrom copies count elements, which may overlap their new places.
func (l list) copyFrom(source list, to, from, count int) {
	if l.plain() && l.table == source.table && min(to, from) > 0 && max(to, from)+count <= len(l.table.Array())+1 {
		l.thread.Work(count)
		l.table.Shift(to, from, max(count, 0))
		return
	}
	backwards := l.table == source.table && from < to && to < from+count
	for i := range count {
		if backwards {
			i = count - 1 - i
		}
		l.set(to+i, source.at(from+i))
	}
}

func insert(t *lua.Thread) int {
	l := listArg(t, 1)
	end := l.len() + 1
	switch t.ArgCount() {
	case 2:
		l.set(end, t.Arg(2))
	case 3:
		i := t.Int(2)
		if i < 1 || i > end {
			t.FailArg(2, "position out of bounds")
		}
		if i < end {
			l.set(end, l.at(end-1)) // first, so that the rest is within the array
			l.copyFrom(l, i+1, i, end-1-i)
		}
		l.set(i, t.Arg(3))
	default:
		t.Fail("wrong number of arguments to 'insert'")
	}
	return 0
}

func remove(t *lua.Thread) int {
	l := listArg(t, 1)
	n := l.len()
	i := t.OptInt(2, n)
	if i != n && (i < 1 || i > n+1) {
		t.FailArg(2, "position out of bounds")
	}
	v := l.at(i)
	if i < n {
		l.copyFrom(l, i, i+1, n-i)
	}
	l.set(max(i, n), nil)
	return t.Return(v)
}

func concatList(t *lua.Thread) int {
	l, separator := listArg(t, 1), t.OptString(2, "")
	text := builder{thread: t}
	for i, last := t.OptInt(3, 1), l.last(4); i <= last; i++ {
		v := l.at(i)
		piece, ok := t.VM().ToText(v)
		if !ok {
			t.Fail("invalid value (%s) at index %d in table for 'concat'", lua.TypeName(v), i)
		}
		text.add(piece)
		if i < last {
			text.add(separator)
		}
	}
	return t.Return(text.String())
}

func sortList(t *lua.Thread) int {
	l := listArg(t, 1)
	less := t.Less
	if t.Has(2) {
		fn := t.Function(2)
		less = func(a, b lua.Value) bool { return lua.Truthy(t.Call(fn, a, b)) }
	}
	var items []lua.Value
	for i := range l.len() {
		items = append(items, l.at(i+1))
	}
	// A stable sort has one right result, so ties fall alike whichever Go built us.
	slices.SortStableFunc(items, func(a, b lua.Value) int {
		t.Work(stepCost)
		if less(a, b) {
			return -1
		}
		return 0 // it asks only whether a is before b
	})
	for i, v := range items {
		l.set(i+1, v)
	}
	return 0
}

func unpack(t *lua.Thread) int {
	const most = 1_000_000
	l := listArg(t, 1)
	first, last := t.OptInt(2, 1), l.last(3)
	if last-first >= most {
		t.Fail("too many results to unpack")
	}
	for i := first; i <= last; i++ {
		t.Push(l.at(i))
	}
	return max(last-first+1, 0)
}

func pack(t *lua.Thread) int {
	t.Work(t.ArgCount() * stepCost)
	table := t.VM().NewList(slices.Clone(t.Args(1)))
	table.SetField("n", t.VM().Integer(t.ArgCount()))
	return t.Return(table.Value())
}

func move(t *lua.Thread) int {
	source, from, last, to := listArg(t, 1), t.Int(2), t.Int(3), t.Int(4)
	target := source
	if t.Has(5) {
		target = listArg(t, 5)
	}
	if last >= from {
		target.copyFrom(source, to, from, last-from+1)
	}
	return t.Return(target.table.Value())
}
