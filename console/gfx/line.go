package gfx

import (
	"image"
	"math"
)

// Line draws from a to b, both included. The pixels are the same in either direction.
func (c *Canvas) Line(a, b image.Point, ink Ink) {
	e := c.edge(a, b)
	for y := max(e.top.Y, c.clip.Min.Y); y <= min(e.bottom.Y, c.clip.Max.Y-1); y++ {
		left, right := e.row(y)
		c.span(left, right, y, ink)
	}
}

// Triangle draws the three lines between its corners.
func (c *Canvas) Triangle(p, q, r image.Point, ink Ink) {
	c.Line(p, q, ink)
	c.Line(q, r, ink)
	c.Line(r, p, ink)
}

// FillTriangle draws the outline of [Canvas.Triangle] and all within it.
func (c *Canvas) FillTriangle(p, q, r image.Point, ink Ink) {
	edges := [...]edge{c.edge(p, q), c.edge(q, r), c.edge(r, p)}
	top, bottom := min(p.Y, q.Y, r.Y)-c.Camera.Y, max(p.Y, q.Y, r.Y)-c.Camera.Y
	for y := max(top, c.clip.Min.Y); y <= min(bottom, c.clip.Max.Y-1); y++ {
		left, right := math.MaxInt, math.MinInt
		for _, e := range edges {
			if e.top.Y <= y && y <= e.bottom.Y {
				x0, x1 := e.row(y)
				left, right = min(left, x0), max(right, x1)
			}
		}
		c.span(left, right, y, ink)
	}
}

// An edge is a line in screen pixels.
type edge struct{ top, bottom image.Point }

func (c *Canvas) edge(a, b image.Point) edge {
	if a.Y > b.Y {
		a, b = b, a
	}
	return edge{a.Sub(c.Camera), b.Sub(c.Camera)}
}

// row returns the ends of the edge's pixels in a row that it crosses. They are Bresenham's, but
// in closed form, so that the rows off the screen cost nothing.
func (e edge) row(y int) (left, right int) {
	dx, dy, down := int64(e.bottom.X-e.top.X), int64(e.bottom.Y-e.top.Y), int64(y-e.top.Y)
	run := max(dx, -dx)
	var first, last int64 // in steps along x from the top end
	switch {
	case dy == 0:
		last = run
	case run <= dy:
		first = (down*run + dy/2) / dy
		last = first
	default: // the steps i for which (i*dy + run/2) / run is down
		start := down*run - run/2 + dy - 1
		first, last = max(start/dy, 0), min((start+run)/dy-1, run)
	}
	if dx < 0 {
		return e.top.X - int(last), e.top.X - int(first)
	}
	return e.top.X + int(first), e.top.X + int(last)
}
