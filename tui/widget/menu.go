package widget

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
)

// A Menu is a short list of things to do, one of which is selected.
type Menu struct {
	Items    []MenuItem
	selected int
	first    int // the item at the top of drawn
	drawn    image.Rectangle
}

// A MenuItem is one thing to do.
type MenuItem struct {
	Label       string
	Shortcut    rune // a lower-case letter that does it at once; 0 for none
	Do          func()
	Left, Right func() // what those arrows do, if anything
}

// Press moves the selection, or does the item that the key chooses.
func (m *Menu) Press(key term.Key) {
	m.selected = min(m.selected, len(m.Items)-1) // the items may have changed
	letter, item := key.Letter(), m.Items[m.selected]
	shortcut := slices.IndexFunc(m.Items, func(item MenuItem) bool { return item.Shortcut == letter })
	switch {
	case letter != 0 && shortcut >= 0:
		m.selected = shortcut
		m.Items[m.selected].Do()
	case key.Code == tcell.KeyEnter:
		item.Do()
	case key.Code == tcell.KeyLeft && item.Left != nil:
		item.Left()
	case key.Code == tcell.KeyRight && item.Right != nil:
		item.Right()
	case key.Code == tcell.KeyUp || letter == 'w' || letter == 'k':
		m.selected = (m.selected + len(m.Items) - 1) % len(m.Items)
	case key.Code == tcell.KeyDown || letter == 's' || letter == 'j':
		m.selected = (m.selected + 1) % len(m.Items)
	}
}

// Click does the item that was last drawn at a cell of the screen, if any was.
func (m *Menu) Click(cell image.Point) {
	if i := m.first + cell.Y - m.drawn.Min.Y; cell.In(m.drawn) && i < len(m.Items) {
		m.selected = i
		m.Items[i].Do()
	}
}

// Width returns the number of cells that the menu takes across.
func (m *Menu) Width() int { return m.line(0).Width() }

// Draw shows an item on each row, scrolled so that the selected one is in view.
func (m *Menu) Draw(c Canvas) {
	m.first, m.drawn = max(m.selected-c.Size().Y+1, 0), c.Area
	for i := m.first; i < len(m.Items); i++ {
		background := Surface
		if i == m.selected {
			background = Selection
		}
		c.Row(i-m.first).Print(m.line(i), background)
	}
}

func (m *Menu) line(i int) Line {
	labelWidth := 19 // so that a short label can change without moving the menu
	for _, item := range m.Items {
		labelWidth = max(labelWidth, Width(item.Label)+2)
	}
	item := m.Items[i]
	marker, shortcut := "   ", " "
	if i == m.selected {
		marker = " > "
	}
	if item.Shortcut != 0 {
		shortcut = string(unicode.ToUpper(item.Shortcut))
	}
	padding := strings.Repeat(" ", labelWidth-Width(item.Label))
	return Line{{marker, Accent}, {item.Label + padding, Text}, {shortcut + " ", Faint}}
}
