package gfx

import (
	"image"
	"math"
)

// Pixel draws one pixel.
func (c *Canvas) Pixel(p image.Point, color byte) {
	p = p.Sub(c.Camera)
	if p.In(c.clip) {
		c.screen.Row(p.Y)[p.X] = c.swapped(color)
	}
}

// Rect draws the outermost pixels of r.
func (c *Canvas) Rect(r image.Rectangle, ink Ink) {
	r = r.Sub(c.Camera)
	visible, left, right := r.Intersect(c.clip), r.Min.X, r.Max.X-1
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		if y == r.Min.Y || y == r.Max.Y-1 {
			c.span(left, right, y, ink)
		} else {
			c.span(left, left, y, ink)
			c.span(right, right, y, ink)
		}
	}
}

// FillRect draws every pixel of r.
func (c *Canvas) FillRect(r image.Rectangle, ink Ink) {
	r = r.Sub(c.Camera).Intersect(c.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.span(r.Min.X, r.Max.X-1, y, ink)
	}
}

// CircleBounds returns the box whose oval is a circle. A radius of 0 gives a pixel, and less nothing.
func CircleBounds(center image.Point, radius int) image.Rectangle {
	return Box(center.Sub(image.Pt(radius, radius)), image.Pt(2*radius+1, 2*radius+1))
}

// Oval draws the outermost pixels of [Canvas.FillOval].
func (c *Canvas) Oval(box image.Rectangle, ink Ink) {
	box = box.Sub(c.Camera)
	visible, left, right := box.Intersect(c.clip), box.Min.X, box.Max.X-1
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		// Reach in as far as the narrower neighbouring row, so that the outline has no gaps.
		outer := ovalInset(box, y)
		inner := max(outer, ovalInset(box, y-1)-1, ovalInset(box, y+1)-1)
		c.span(left+outer, left+inner, y, ink)
		c.span(right-inner, right-outer, y, ink)
	}
}

// FillOval draws the ellipse that touches the four sides of box.
func (c *Canvas) FillOval(box image.Rectangle, ink Ink) {
	box = box.Sub(c.Camera)
	visible := box.Intersect(c.clip)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		// A row and its mirror image share an inset, so the upper one draws both.
		mirror := box.Min.Y + box.Max.Y - 1 - y
		if visible.Min.Y <= mirror && mirror < y {
			continue
		}
		inset := ovalInset(box, y)
		c.span(box.Min.X+inset, box.Max.X-1-inset, y, ink)
		if y < mirror && mirror < visible.Max.Y {
			c.span(box.Min.X+inset, box.Max.X-1-inset, mirror, ink)
		}
	}
}

// ovalInset returns how many pixels at each end of row y of box lie outside its oval.
func ovalInset(box image.Rectangle, y int) int {
	// A pixel belongs if its centre is in an ellipse slightly smaller than the box; at full size, small
	// circles come out square. Lengths here are in half pixels.
	const epsilon = 0.2
	w, h := float64(box.Dx()), float64(box.Dy())
	fromMiddle := math.Abs(float64(2*(y-box.Min.Y) + 1 - box.Dy()))
	switch {
	case fromMiddle > h:
		return (box.Dx() + 1) / 2
	case fromMiddle <= 1: // however flat the oval, its middle touches the sides
		return 0
	}
	sine := fromMiddle / (h - epsilon)
	// The conversions forbid fused multiply-adds, so that every processor draws the same pixels.
	reach := float64((w - epsilon) * math.Sqrt(1-float64(sine*sine)))
	return min(int(math.Ceil((w-1-reach)/2)), (box.Dx()-1)/2) // however thin, no row is empty
}
