package stdlib

import (
	"math"
	"slices"

	"tty8/lua"
)

// A sorter sorts a list by a function, or by < if that is nil.
type sorter struct {
	list
	order lua.Value
}

func sortList(t *lua.Thread) int {
	s := sorter{list: listArg(t, 1)}
	n, exact := s.len(), t.VM().Dialect().Integers
	if exact && n < 2 {
		return 0
	}
	if t.Has(2) {
		s.order = t.Function(2)
	}
	switch {
	case !exact:
		s.stableSort(n)
	case n >= math.MaxInt32:
		t.FailArg(1, "array too big")
	default:
		s.quicksort(1, n, 0)
	}
	return 0
}

func (s sorter) less(a, b lua.Value) bool {
	if s.order == nil {
		return s.thread.Less(a, b)
	}
	return lua.Truthy(s.thread.Call(s.order, a, b))
}

// stableSort has one right result, so ties fall alike whichever Go built us.
func (s sorter) stableSort(n int64) {
	items := make([]lua.Value, 0, len(s.table.Array()))
	for i := range n {
		items = append(items, s.at(i+1))
	}
	slices.SortStableFunc(items, func(a, b lua.Value) int {
		s.thread.Work(stepCost)
		if s.less(a, b) {
			return -1
		}
		return 0 // it asks only whether a is before b
	})
	for i, v := range items {
		s.set(int64(i+1), v)
	}
}

// quicksort makes the comparisons that Lua 5.3 makes, in the same order, so that ties fall as they do
// there. After a very uneven split Lua takes its pivots from the clock; here they follow from the bounds.
func (s sorter) quicksort(low, high int64, noise uint32) {
	const shortRun, unevenness = 100, 128
	for low < high {
		s.swapIfLess(high, low)
		if high-low == 1 {
			return
		}
		pivot := (low + high) / 2
		if quarter := (high - low) / 4; high-low >= shortRun && noise != 0 {
			pivot = low + quarter + int64(noise)%(2*quarter)
		}
		if !s.swapIfLess(pivot, low) {
			s.swapIfLess(high, pivot)
		}
		if high-low == 2 {
			return
		}
		pivot = s.partition(low, high, pivot)
		shorter := min(pivot-low, high-pivot)
		if pivot-low < high-pivot {
			s.quicksort(low, pivot-1, noise)
			low = pivot + 1
		} else {
			s.quicksort(pivot+1, high, noise)
			high = pivot - 1
		}
		if (high-low)/unevenness > shorter {
			const golden = 0x9e3779b1
			noise = (noise + uint32(low^high<<16)) * golden
		}
	}
}

func (s sorter) swapIfLess(i, j int64) bool {
	a, b := s.at(i), s.at(j)
	swapped := s.less(a, b)
	if swapped {
		s.set(i, b)
		s.set(j, a)
	}
	return swapped
}

func (s sorter) swap(i, j int64) {
	a, b := s.at(i), s.at(j)
	s.set(i, b)
	s.set(j, a)
}

// partition splits a range around the element at an index, and returns where that ends up. The range's
// first element is not above it, and its last is not below.
func (s sorter) partition(low, high, index int64) int64 {
	const invalid = "invalid order function for sorting"
	pivot := s.at(index)
	s.swap(index, high-1)
	for i, j := low+1, high-2; ; i, j = i+1, j-1 {
		for ; s.less(s.at(i), pivot); i++ {
			if i == high-1 {
				s.thread.Fail(invalid)
			}
		}
		for ; s.less(pivot, s.at(j)); j-- {
			if j < i {
				s.thread.Fail(invalid)
			}
		}
		if j < i {
			s.swap(high-1, i)
			return i
		}
		s.swap(i, j)
	}
}
