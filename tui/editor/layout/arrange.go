package layout

import (
	"image"
	"slices"
)

// Swap makes two panes change places. Each is shown where it lands, and the first has the focus.
func (l *Layout) Swap(a, b Pane) {
	tabsA, i := l.find(a)
	tabsB, j := l.find(b)
	(*tabsA)[i], (*tabsB)[j] = b, a
	l.Focus(b)
	l.Focus(a)
}

// Move makes a pane a tab of another's slot, and gives it the focus. No slot may be left empty,
// so a pane that is alone in its own is swapped with the other.
func (l *Layout) Move(p, beside Pane) {
	from, i := l.find(p)
	switch to, _ := l.find(beside); {
	case len(*from) == 1:
		l.Swap(p, beside)
	case from != to:
		*from, *to = slices.Delete(*from, i, i+1), append(*to, p)
		slices.Sort(*to)
	}
	l.Focus(p)
}

// find returns the tabs that a pane is among, and its place in them.
func (l *Layout) find(p Pane) (*[]Pane, int) {
	for _, c := range l.columns {
		for i, tabs := range c.slots {
			if at := slices.Index(tabs, p); at >= 0 {
				return &c.slots[i], at
			}
		}
	}
	panic("layout: a pane has no slot")
}

// A Divider lies at the right of a column, or else between its two slots.
type Divider struct {
	column   int
	vertical bool
}

// DividerAt returns the divider at a cell: a gap between columns, or a lower slot's row of tabs.
func (l *Layout) DividerAt(cell image.Point) (Divider, bool) {
	for _, slot := range l.Slots() {
		switch area := slot.Area; {
		case cell.X == area.Max.X && cell.X < l.size.X && cell.Y < l.size.Y:
			return Divider{l.columnOf(slot.Shown), true}, true
		case cell.In(area) && cell.Y == area.Min.Y && cell.Y > 0:
			return Divider{l.columnOf(slot.Shown), false}, true
		}
	}
	return Divider{}, false
}

func (l *Layout) columnOf(p Pane) int {
	return slices.IndexFunc(l.columns, func(c column) bool { return slices.Contains(slices.Concat(c.slots...), p) })
}

// Drag moves a divider as near to a cell as it can go.
func (l *Layout) Drag(d Divider, to image.Point) {
	if l.zoomed || d.column >= len(l.columns) { // The window has changed under the mouse.
		return
	}
	c := &l.columns[d.column]
	if d.vertical {
		c.moved.X = to.X - c.planned.X
	} else {
		c.moved.Y = to.Y - c.planned.Y
	}
}

// Nudge moves the focused slot's dividers by some cells: the one at its right (its left, in the last
// column), and the one between the slots of its column.
func (l *Layout) Nudge(by image.Point) {
	if !l.Split() || l.zoomed {
		return
	}
	corner := func(column int) image.Point { return l.SlotOf(l.columns[column].slots[0][0]).Area.Max }
	column := l.columnOf(l.Focused())
	l.Drag(Divider{column, false}, corner(column).Add(by))
	column = min(column, len(l.columns)-2)
	l.Drag(Divider{column, true}, corner(column).Add(by))
}
