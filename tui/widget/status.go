package widget

import (
	"cmp"
	"slices"
	"strings"
)

// A StatusItem is one part of a status line.
type StatusItem struct {
	Line     Line
	Priority int // the lowest is the first to be left out of a narrow window
}

// KeyHint returns an item that says what a key does.
func KeyHint(key, does string, priority int) StatusItem {
	return StatusItem{Line{{key, Accent}, {" " + does, Faint}}, priority}
}

// Status centres as many of the items as fit on the canvas's first row, in their order.
func (c Canvas) Status(items []StatusItem) {
	items = slices.Clone(items)
	for len(items) > 1 && joined(items).Width() > c.Size().X {
		least := slices.MinFunc(items, func(a, b StatusItem) int { return cmp.Compare(a.Priority, b.Priority) })
		i := slices.IndexFunc(items, func(item StatusItem) bool { return item.Priority == least.Priority })
		items = slices.Delete(items, i, i+1)
	}
	line := joined(items)
	indent := strings.Repeat(" ", max(c.Size().X-line.Width(), 0)/2)
	c.Print(append(Line{{indent, Faint}}, line...), Surface)
}

func joined(items []StatusItem) Line {
	var line Line
	for i, item := range items {
		if i > 0 {
			line = append(line, Span{"  ", Faint})
		}
		line = append(line, item.Line...)
	}
	return line
}
