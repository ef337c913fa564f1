package stdlib

import (
	"math"
	"slices"

	"tty8/lua"
	"tty8/lua/number"
)

var tableLibrary = library("Lua tables",
	builtin{"table.insert(t, [i], v)", "Adds v at the end, or at index i.", insert},
	builtin{"table.remove(t, [i])", "Takes out the last element, or the ith, and gives it.", remove},
	builtin{"table.concat(t, [separator, i, j])", "Joins the elements into a string.", concatList},
	builtin{"table.sort(t, [less])", "Sorts in place. On O8, O16 and O32, equal elements keep their order.", sortList},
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

func (l list) len() int64 {
	if l.plain() {
		return int64(l.table.Len())
	}
	v, _ := l.thread.Length(l.table.Value())
	n, isNumber := l.thread.VM().ToExact(v)
	i, whole := n.ToInt()
	if !isNumber || !whole {
		l.thread.Fail("object length is not an integer")
	}
	return i
}

// span returns arguments i and i+1, which are 1 and the length unless given.
func (l list) span(i int) (first, last int64) {
	first = 1
	if l.thread.Has(i) {
		first = l.thread.Int64(i)
	}
	if l.thread.Has(i + 1) {
		return first, l.thread.Int64(i + 1)
	}
	return first, l.len()
}

func (l list) at(i int64) lua.Value {
	l.thread.Work(stepCost)
	if v := l.table.At64(i); v != nil || l.plain() {
		return v
	}
	return l.thread.Index(l.table.Value(), l.key(i))
}

func (l list) set(i int64, v lua.Value) {
	if l.plain() {
		l.table.SetAt64(i, v)
	} else {
		l.thread.SetIndex(l.table.Value(), l.key(i), v)
	}
}

func (l list) key(i int64) lua.Value { return l.thread.VM().ExactValue(number.Int(i)) }

// copyFrom copies count elements, which may overlap their new places.
func (l list) copyFrom(source list, to, from, count int64) {
	if l.plain() && l.table == source.table && min(to, from) > 0 && max(to, from)-1 <= int64(len(l.table.Array()))-count {
		l.thread.Work(int(count))
		l.table.Shift(int(to), int(from), int(count))
		return
	}
	backwards := l.table == source.table && from < to && to <= from+(count-1)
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
		i := t.Int64(2)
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
	i := n
	if t.Has(2) {
		i = t.Int64(2)
	}
	if i != n && (i < 1 || i-1 > n) {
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
	first, last := l.span(3)
	text := builder{thread: t}
	for i := first; i <= last; i++ {
		v := l.at(i)
		if !text.addValue(v) {
			t.Fail("invalid value (%s) at index %d in table for 'concat'", lua.TypeName(v), i)
		}
		if i == last { // which may be the greatest integer
			break
		}
		text.add(separator)
	}
	return t.Return(text.String())
}

func unpack(t *lua.Thread) int {
	const most = 1_000_000
	l := listArg(t, 1)
	first, last := l.span(2)
	if first > last {
		return 0
	}
	if uint64(last-first) >= most {
		t.Fail("too many results to unpack")
	}
	count := last - first + 1
	for i := range count {
		t.Push(l.at(first + i))
	}
	return int(count)
}

func pack(t *lua.Thread) int {
	t.Work(t.ArgCount() * stepCost)
	table := t.VM().NewList(slices.Clone(t.Args(1)))
	table.SetField("n", t.VM().Integer(t.ArgCount()))
	return t.Return(table.Value())
}

func move(t *lua.Thread) int {
	source, from, last, to := listArg(t, 1), t.Int64(2), t.Int64(3), t.Int64(4)
	target := source
	if t.Has(5) {
		target = listArg(t, 5)
	}
	if last >= from {
		count := last - from + 1
		if count <= 0 {
			t.FailArg(3, "too many elements to move")
		}
		if to > math.MaxInt64-count+1 {
			t.FailArg(4, "destination wrap around")
		}
		target.copyFrom(source, to, from, count)
	}
	return t.Return(target.table.Value())
}
