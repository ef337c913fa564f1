package lua

import "slices"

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
	thread *Thread
	table  *Table
}

func (t *Thread) list(i int) list { return list{t, t.Table(i)} }

// plain reports whether no metamethod can get in the way.
func (l list) plain() bool { return l.table.metaTable == nil }

func (l list) len() int {
	if l.plain() {
		return l.table.Len()
	}
	v, _ := l.thread.length(l.table.Value())
	n, isNumber := ToNumber(v)
	i, whole := toInteger(n)
	if !isNumber || !whole {
		l.thread.Fail("object length is not an integer")
	}
	return int(min(max(i, -MaxInteger), MaxInteger))
}

// last returns argument i, which is the length unless given.
func (l list) last(i int) int {
	if l.thread.Has(i) {
		return l.thread.Int(i)
	}
	return l.len()
}

func (l list) at(i int) Value {
	l.thread.Work(stepCost)
	if v := l.table.At(i); v != nil || l.plain() {
		return v
	}
	return l.thread.Index(l.table.Value(), integer(i))
}

func (l list) set(i int, v Value) {
	if l.plain() {
		l.table.SetAt(i, v)
	} else {
		l.thread.SetIndex(l.table.Value(), integer(i), v)
	}
}

// copyFrom copies count elements, which may overlap their new places.
func (l list) copyFrom(source list, to, from, count int) {
	if l.plain() && l.table == source.table && min(to, from) > 0 && max(to, from)+count <= len(l.table.array)+1 {
		l.thread.Work(count)
		l.table.shift(to, from, max(count, 0))
		return
	}
	for i := range steps(count, l.table == source.table && from < to && to < from+count) {
		l.set(to+i, source.at(from+i))
	}
}

func insert(t *Thread) int {
	l := t.list(1)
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

func remove(t *Thread) int {
	l := t.list(1)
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

func concatList(t *Thread) int {
	l, separator := t.list(1), t.OptString(2, "")
	text := builder{thread: t}
	for i, last := t.OptInt(3, 1), l.last(4); i <= last; i++ {
		v := l.at(i)
		piece, ok := t.vm.toText(v)
		if !ok {
			t.Fail("invalid value (%s) at index %d in table for 'concat'", TypeName(v), i)
		}
		if text.add(piece); i < last {
			text.add(separator)
		}
	}
	return t.Return(text.String())
}

func sortList(t *Thread) int {
	l := t.list(1)
	less := t.less
	if t.Has(2) {
		fn := t.Function(2)
		less = func(a, b Value) bool { return Truthy(t.Call(fn, a, b)) }
	}
	var items []Value
	for i := range l.len() {
		items = append(items, l.at(i+1))
	}
	// A stable sort has one right result, so ties fall alike whichever Go built us.
	slices.SortStableFunc(items, func(a, b Value) int {
		if t.Work(stepCost); less(a, b) {
			return -1
		}
		return 0 // it asks only whether a is before b
	})
	for i, v := range items {
		l.set(i+1, v)
	}
	return 0
}

func unpack(t *Thread) int {
	const most = 1_000_000
	l := t.list(1)
	first, last := t.OptInt(2, 1), l.last(3)
	if last-first >= most {
		t.Fail("too many results to unpack")
	}
	for i := first; i <= last; i++ {
		t.Push(l.at(i))
	}
	return max(last-first+1, 0)
}

func pack(t *Thread) int {
	t.Work(t.ArgCount() * stepCost)
	table := NewList(slices.Clone(t.args(1)))
	table.SetField("n", integer(t.ArgCount()))
	return t.Return(table.Value())
}

func move(t *Thread) int {
	source, from, last, to := t.list(1), t.Int(2), t.Int(3), t.Int(4)
	target := source
	if t.Has(5) {
		target = t.list(5)
	}
	if last >= from {
		target.copyFrom(source, to, from, last-from+1)
	}
	return t.Return(target.table.Value())
}
