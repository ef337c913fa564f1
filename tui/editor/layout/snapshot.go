package layout

import (
	"image"
	"slices"
)

// A Snapshot is an arrangement as plain data, for storing.
type Snapshot struct {
	Columns []ColumnSnapshot `json:"columns"`
	Recent  []Pane           `json:"recent"` // the most recently focused first
	Zoomed  bool             `json:"zoomed"`
}

// A ColumnSnapshot has each slot's tabs, and how far the column's dividers were dragged.
type ColumnSnapshot struct {
	Slots [][]Pane    `json:"slots"`
	Moved image.Point `json:"moved"`
}

// Snapshot returns the arrangement. In a window that is too small to split, that is the one restored.
func (l *Layout) Snapshot() Snapshot {
	columns := l.columns
	if !l.Split() && l.restored != nil {
		columns = l.restored
	}
	s := Snapshot{Recent: slices.Clone(l.recent), Zoomed: l.zoomed}
	for _, c := range columns {
		s.Columns = append(s.Columns, ColumnSnapshot{cloneSlots(c.slots), c.moved})
	}
	return s
}

// Restore returns to an arrangement, from the next [Layout.Fit] to a window that has the same slots.
// The focus goes to the last pane that was edited in. A snapshot that is not valid is ignored.
func (l *Layout) Restore(s Snapshot) {
	var columns []column
	var tabs []Pane
	for _, c := range s.Columns {
		if slices.ContainsFunc(c.Slots, func(slot []Pane) bool { return len(slot) == 0 }) {
			return
		}
		columns, tabs = append(columns, column{slots: c.Slots, moved: c.Moved}), append(tabs, slices.Concat(c.Slots...)...)
	}
	if !hasEachPaneOnce(tabs) || !hasEachPaneOnce(s.Recent) {
		return
	}
	l.size, l.columns, l.restored = image.Point{}, tabsOnly(), nil
	if len(columns) > 1 {
		l.restored = columns
	}
	l.recent, l.zoomed = slices.Clone(s.Recent), s.Zoomed
	l.Focus(l.LastEditing())
}

func hasEachPaneOnce(panes []Pane) bool {
	return slices.Equal(slices.Sorted(slices.Values(panes)), tabsOnly()[0].slots[0])
}

func cloneSlots(slots [][]Pane) [][]Pane {
	clone := make([][]Pane, len(slots))
	for i, tabs := range slots {
		clone[i] = slices.Clone(tabs)
	}
	return clone
}
