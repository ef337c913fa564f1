package cells

import (
	"cmp"
	"image"
	"slices"

	"tty8/console"
)

// layOut finds cells for the frame's text, when its picture is placed in a grid of size cells.
func (c *captioner) layOut(frame *console.Frame, at Placement, size image.Point) {
	c.findPhrases(frame, at)
	area := at.Area
	c.order = c.order[:0]
	for i := range c.phrases {
		p := &c.phrases[i]
		middle := (p.bounds.Min.Y + p.bounds.Max.Y) * area.Dy() / (2 * frame.Height)
		p.at = area.Min.Add(image.Pt(c.column(p, frame.Width, area.Dx()), min(middle, area.Dy()-1)))
		c.order = append(c.order, p)
	}
	c.separateLines(size.Y)
	c.separateNeighbours(size)
}

// column returns where a phrase would best start, in a picture of width pixels and of columns.
// It is narrower in a terminal, so only one of its left, middle and right can stay where it was.
func (c *captioner) column(p *phrase, width, columns int) int {
	left, right := max(p.bounds.Min.X, 0), min(p.bounds.Max.X, width)
	var sharesLeft, sharesRight bool
	for _, other := range c.phrases {
		if other.bounds.Dx() != p.bounds.Dx() && abs(other.bounds.Min.Y-p.bounds.Min.Y) <= 4*p.bounds.Dy() {
			sharesLeft = sharesLeft || other.bounds.Min.X == p.bounds.Min.X
			sharesRight = sharesRight || other.bounds.Max.X == p.bounds.Max.X
		}
	}
	advance := p.last.advance
	fromLeft, fromRight := divRound(left*columns, width), divRound(right*columns, width)-p.length
	switch {
	case sharesLeft:
		return fromLeft
	case abs(left+right-width) <= advance:
		return (columns - p.length) / 2
	case sharesRight:
		return fromRight
	case left <= 2*advance:
		return fromLeft
	case right >= width-2*advance:
		return fromRight
	}
	return (fromLeft + fromRight) / 2
}

// separateLines gives phrases that are one above the other rows of their own.
func (c *captioner) separateLines(rows int) {
	slices.SortStableFunc(c.order, func(a, b *phrase) int { return cmp.Compare(a.bounds.Min.Y, b.bounds.Min.Y) })
	c.slots = c.slots[:0]
	for i, p := range c.order {
		if i > 0 && p.bounds.Min.Y == c.order[i-1].bounds.Min.Y {
			line := &c.slots[len(c.slots)-1] // A row of a table moves as one.
			line.left, line.right = min(line.left, p.bounds.Min.X), max(line.right, p.bounds.Max.X)
			line.phrases++
			continue
		}
		c.slots = append(c.slots, slot{at: p.at.Y, size: 1, left: p.bounds.Min.X, right: p.bounds.Max.X, phrases: 1})
	}
	spread(c.slots, rows)
	rest := c.order
	for _, line := range c.slots {
		for _, p := range rest[:line.phrases] {
			p.at.Y = line.at
		}
		rest = rest[line.phrases:]
	}
}

// separateNeighbours keeps a space between the phrases of each row.
func (c *captioner) separateNeighbours(size image.Point) {
	slices.SortStableFunc(c.order, func(a, b *phrase) int {
		return cmp.Or(cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.bounds.Min.X, b.bounds.Min.X))
	})
	for rest := c.order; len(rest) > 0; rest = rest[len(c.slots):] {
		c.slots = c.slots[:0]
		for _, p := range rest {
			if p.at.Y != rest[0].at.Y {
				break
			}
			c.slots = append(c.slots, slot{at: p.at.X, size: p.length + 1, right: 1})
		}
		spread(c.slots, size.X+1) // The last needs no space after it.
		for i, slot := range c.slots {
			p := rest[i]
			p.at.X = slot.at
			p.placed = p.at.X+p.length <= size.X && p.at.Y < size.Y
		}
	}
}

// A slot is a stretch of rows or of columns that something wants to itself.
type slot struct {
	at, size    int
	left, right int // Only slots that overlap in the other direction are in each other's way.
	phrases     int
	early       int // where it would be if slots only gave way backwards
}

func (s *slot) meets(other *slot) bool { return s.left < other.right && other.left < s.right }

// spread moves slots apart, in their order and within 0 to limit. Those in each other's way go
// half of the distance each. If they cannot all fit, the last ones end past the limit.
func spread(slots []slot, limit int) {
	pullBack(slots, limit)
	pushForward(slots)
	for i := range slots {
		slots[i].at = (slots[i].at + slots[i].early + 1) / 2
	}
	pullBack(slots, limit)
	for i := range slots {
		slots[i].at = slots[i].early
	}
	pushForward(slots)
}

// pullBack finds the early place of each slot.
func pullBack(slots []slot, limit int) {
	for i := len(slots) - 1; i >= 0; i-- {
		s := &slots[i]
		s.early = min(s.at, limit-s.size)
		for j := i + 1; j < len(slots); j++ {
			if s.meets(&slots[j]) {
				s.early = min(s.early, slots[j].early-s.size)
			}
		}
	}
}

// pushForward moves each slot past those before it.
func pushForward(slots []slot) {
	for i := range slots {
		s := &slots[i]
		s.at = max(s.at, 0)
		for j := range i {
			if s.meets(&slots[j]) {
				s.at = max(s.at, slots[j].at+slots[j].size)
			}
		}
	}
}
