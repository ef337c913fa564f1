package breakpoint

import (
	"slices"
	"testing"

	"tty8/carts"
	"tty8/console/machines"
	"tty8/tui/editor/document"
)

func TestBreakpointsFollowTheirLines(t *testing.T) {
	at := func(line, offset int) document.Pos { return document.Pos{Line: line, Byte: offset} }
	for name, c := range map[string]struct {
		from, to document.Pos
		text     string
		want     []int
	}{
		"a line is added above":      {at(0, 0), at(0, 0), "z\n", []int{2, 4}},
		"Enter before its text":      {at(1, 2), at(1, 2), "\n", []int{2, 4}},
		"Enter after its text":       {at(1, 4), at(1, 4), "\n", []int{1, 4}},
		"its line is deleted":        {at(1, 0), at(2, 0), "", []int{2}},
		"its line is joined":         {at(0, 2), at(1, 0), "", []int{0, 2}},
		"all the lines are replaced": {at(0, 0), at(4, 0), "1\n2\n3\n4\n", []int{1, 3}},
	} {
		doc := document.New(&carts.Cart{Name: "cart.lua", Code: "aa\n  bb\ncc\ndd\n"}, machines.Native())
		set := NewSet(doc)
		set.Toggle(doc.Source, 1)
		set.Put(doc.Source, 3, "x")
		doc.Replace(c.from, c.to, c.text)
		var got []int
		for _, b := range set.All() {
			got = append(got, b.Line())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: they are on %v, not %v", name, got, c.want)
		}
	}
}
