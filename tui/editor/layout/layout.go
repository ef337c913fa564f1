// Package layout computes the positions of the editor's panes. It draws nothing.
//
// A window is divided into columns of one or two slots. A slot has a tab for each of its panes, and
// shows one of them.
package layout

import (
	"image"
	"slices"
)

// A Pane names one of the editor's panes.
type Pane int

// The panes, in the order of their tabs.
const (
	Code Pane = iota
	Sprites
	Map
	Sound
	Run
	Console
	Panes // how many there are
)

// The minimum size of a slot, including its row of tabs.
const minWidth, minHeight = 20, 4

// A Slot is a rectangle of the window whose first row holds tabs.
type Slot struct {
	Area  image.Rectangle
	Tabs  []Pane
	Shown Pane
}

// Body returns the cells of the pane that is shown.
func (s Slot) Body() image.Rectangle {
	body := s.Area
	body.Min.Y = min(body.Min.Y+1, body.Max.Y)
	return body
}

// A column holds its slots' tabs, the upper slot's first.
type column struct {
	slots [][]Pane
	// planned is the default position of the right edge (X) and of the lower slot (Y), and moved is how
	// far the user has dragged each.
	planned, moved image.Point
}

// A Layout is the arrangement of one window.
type Layout struct {
	picture, size image.Point
	columns       []column
	restored      []column // from a snapshot, until a window has the same slots
	recent        []Pane   // the most recently focused first
	zoomed        bool
}

// New returns a layout for a machine with a screen of so many pixels. Code has the focus.
func New(picture image.Point) *Layout {
	return &Layout{picture: picture, columns: tabsOnly(), recent: []Pane{Code, Run, Map, Sprites, Sound, Console}}
}

// Fit resizes the layout to a size in cells. The user's arrangement is kept if the slots stay the same.
func (l *Layout) Fit(size image.Point) {
	if size == l.size {
		return
	}
	columns := plan(size, l.picture)
	if sameSlots(columns, l.restored) {
		l.columns, l.restored = l.restored, nil
	}
	if sameSlots(columns, l.columns) {
		for i, old := range l.columns {
			columns[i].slots, columns[i].moved = old.slots, old.moved
		}
	}
	l.size, l.columns = size, columns
	l.zoomed = l.zoomed && l.Split()
}

func sameSlots(a, b []column) bool {
	return slices.EqualFunc(a, b, func(a, b column) bool { return len(a.slots) == len(b.slots) })
}

// Reset restores the default arrangement.
func (l *Layout) Reset() { l.columns, l.restored, l.zoomed = plan(l.size, l.picture), nil, false }

// Split reports whether the window is large enough for several slots.
func (l *Layout) Split() bool { return len(l.columns) > 1 }

// Zoomed reports whether one slot temporarily fills a split window.
func (l *Layout) Zoomed() bool { return l.zoomed }

// ToggleZoom switches between the split window and one slot with every tab.
func (l *Layout) ToggleZoom() { l.zoomed = !l.zoomed && l.Split() }

// Focused returns the pane with the keyboard focus. It is always shown.
func (l *Layout) Focused() Pane { return l.recent[0] }

// Focus shows a pane and gives it the keyboard focus.
func (l *Layout) Focus(p Pane) {
	i := slices.Index(l.recent, p)
	l.recent = slices.Insert(slices.Delete(l.recent, i, i+1), 0, p)
}

// LastEditing returns the most recently focused of the panes that edit the cart.
func (l *Layout) LastEditing() Pane {
	return l.recent[slices.IndexFunc(l.recent, func(p Pane) bool { return p != Run && p != Console })]
}

// Next returns the pane whose tab follows that of the focused one.
func (l *Layout) Next() Pane {
	var tabs []Pane
	for _, slot := range l.Slots() {
		tabs = append(tabs, slot.Tabs...)
	}
	return tabs[(slices.Index(tabs, l.Focused())+1)%len(tabs)]
}

// Slots returns the slots, column by column. One cell lies between two columns.
func (l *Layout) Slots() []Slot {
	columns := l.columns
	if l.zoomed {
		columns = tabsOnly()
	}
	var slots []Slot
	left := 0
	for i, c := range columns {
		right := l.size.X
		if after := len(columns) - 1 - i; after > 0 {
			right = min(max(c.planned.X+c.moved.X, left+minWidth), l.size.X-after*(minWidth+1))
		}
		edges := []int{0, l.size.Y}
		if len(c.slots) > 1 {
			edges = slices.Insert(edges, 1, min(max(c.planned.Y+c.moved.Y, minHeight), l.size.Y-minHeight))
		}
		for j, tabs := range c.slots {
			shown := l.recent[slices.IndexFunc(l.recent, func(p Pane) bool { return slices.Contains(tabs, p) })]
			slots = append(slots, Slot{image.Rect(left, edges[j], right, edges[j+1]), tabs, shown})
		}
		left = right + 1
	}
	return slots
}

// SlotAt returns the slot that a cell is in.
func (l *Layout) SlotAt(cell image.Point) (Slot, bool) {
	for _, slot := range l.Slots() {
		if cell.In(slot.Area) {
			return slot, true
		}
	}
	return Slot{}, false
}

// SlotOf returns the slot that has a pane's tab.
func (l *Layout) SlotOf(p Pane) Slot {
	slots := l.Slots()
	return slots[slices.IndexFunc(slots, func(s Slot) bool { return slices.Contains(s.Tabs, p) })]
}
