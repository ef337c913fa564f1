// Package layout decides where the editor's panes go. It knows nothing of a screen.
//
// A window is columns of one or two slots. A slot has tabs, and shows the pane of one of them.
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

// The least that resizing leaves a slot, with its row of tabs.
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
	// Where its right edge and its lower slot are planned, and how far they have been moved since.
	planned, moved image.Point
}

// A Layout is the arrangement of one window.
type Layout struct {
	picture, size image.Point
	columns       []column
	recent        []Pane // the last to have had the focus is first
	zoomed        bool
}

// New returns a layout for a machine with a screen of so many pixels. Code has the focus.
func New(picture image.Point) *Layout {
	return &Layout{picture: picture, columns: tabsOnly(), recent: []Pane{Code, Run, Map, Sprites, Sound, Console}}
}

// Fit suits the layout to a size in cells. What has been moved stays so, if there are the same slots.
func (l *Layout) Fit(size image.Point) {
	if size == l.size {
		return
	}
	columns := plan(size, l.picture)
	if slices.EqualFunc(columns, l.columns, func(a, b column) bool { return len(a.slots) == len(b.slots) }) {
		for i, old := range l.columns {
			columns[i].slots, columns[i].moved = old.slots, old.moved
		}
	}
	l.size, l.columns = size, columns
	l.zoomed = l.zoomed && l.Split()
}

// Reset takes back all moving, resizing and zooming.
func (l *Layout) Reset() { l.columns, l.zoomed = plan(l.size, l.picture), false }

// Split reports whether the window is large enough for several slots.
func (l *Layout) Split() bool { return len(l.columns) > 1 }

// Zoomed reports whether one slot has been given the window in place of several.
func (l *Layout) Zoomed() bool { return l.zoomed }

// ToggleZoom gives the whole window to one slot with every tab, or takes it back.
func (l *Layout) ToggleZoom() { l.zoomed = !l.zoomed && l.Split() }

// Focused returns the pane that has the keys. It is always shown.
func (l *Layout) Focused() Pane { return l.recent[0] }

// Focus shows a pane and gives it the keys.
func (l *Layout) Focus(p Pane) {
	i := slices.Index(l.recent, p)
	l.recent = slices.Insert(slices.Delete(l.recent, i, i+1), 0, p)
}

// LastEditing returns, of the panes that change the cart, the last to have had the focus.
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
