package mesh

import (
	"image"
	"math"
)

const (
	subpixelBits = 8
	subpixels    = 1 << subpixelBits
	// guardBand is how many pixels a triangle may reach from the screen's corner before it is cut, so
	// that its edges can be followed exactly in integers.
	guardBand = 4096
	// huge is the largest coordinate that leaves enough precision to cut a triangle.
	huge = 1e15
)

// A outcode is an outcode: a bit for each way in which a point can be out of view.
type outcode uint8

const (
	leftOfClip outcode = 1 << iota
	rightOfClip
	aboveClip
	belowClip
	tooNear
	pastGuard
	unusable // NaN or huge

	// A shape is hidden if all its points share one of these.
	hidden = leftOfClip | rightOfClip | aboveClip | belowClip | tooNear
)

// A vertex is a corner of a triangle on its way to the screen.
type vertex struct {
	at      Vec // pixels times depth, and depth
	outcode outcode
	u, v    float64
	// These are set once it is known to be neither too near nor past the guard band.
	x, y     int64 // in subpixels
	invDepth float64
}

func newVertex(at Vec, clip image.Rectangle) vertex {
	v := vertex{at: at}
	reach := max(math.Abs(at.X), math.Abs(at.Y))
	if !(reach < huge && math.Abs(at.Z) < huge) {
		v.outcode = unusable
		return v
	}
	v.outcode = leftOfClip.when(at.X < mul(float64(clip.Min.X), at.Z)) | rightOfClip.when(at.X > mul(float64(clip.Max.X), at.Z)) |
		aboveClip.when(at.Y < mul(float64(clip.Min.Y), at.Z)) | belowClip.when(at.Y > mul(float64(clip.Max.Y), at.Z)) |
		tooNear.when(at.Z < Near) | pastGuard.when(reach > mul(guardBand, at.Z))
	if v.outcode&(tooNear|pastGuard) == 0 {
		v.project()
	}
	return v
}

func (r outcode) when(condition bool) outcode {
	if condition {
		return r
	}
	return 0
}

// project snaps v to a subpixel. The limits matter only when a cut has been rounded badly.
func (v *vertex) project() {
	v.invDepth = 1 / max(v.at.Z, Near)
	snap := func(x float64) int64 {
		return int64(math.Floor(mul(min(max(mul(x, v.invDepth), -guardBand), guardBand), subpixels) + 0.5))
	}
	v.x, v.y = snap(v.at.X), snap(v.at.Y)
}

// isOutOfView reports whether a bounding box is entirely out of view.
func (rs *rasterizer) isOutOfView(toScreen *Transform, bounds *[8]Vec) bool {
	shared := hidden
	for i := 0; i < len(bounds) && shared != 0; i++ {
		shared &= newVertex(toScreen.Point(bounds[i]), rs.Clip).outcode
	}
	return shared != 0
}

// triangle fills what can be seen of a triangle.
func (rs *rasterizer) triangle(p, q, r *vertex) {
	switch either := p.outcode | q.outcode | r.outcode; {
	case p.outcode&q.outcode&r.outcode&hidden != 0 || either&unusable != 0:
	case either&(tooNear|pastGuard) == 0:
		rs.fill(p, q, r)
	default:
		rs.cutAndFill(p, q, r)
	}
}

// A plane keeps the points whose dot product with normal is at least offset.
type plane struct {
	normal Vec
	offset float64
}

func (rs *rasterizer) cutAndFill(p, q, r *vertex) {
	var front, back [16]vertex // each plane adds a corner, or more if rounding bends the shape
	polygon, spare := append(front[:0], *p, *q, *r), back[:0]
	for _, plane := range [...]plane{
		{Vec{Z: 1}, Near}, {Vec{1, 0, guardBand}, 0}, {Vec{-1, 0, guardBand}, 0}, {Vec{0, 1, guardBand}, 0}, {Vec{0, -1, guardBand}, 0},
	} {
		polygon, spare = plane.cut(spare[:0], polygon), polygon
	}
	for i := range polygon {
		polygon[i].project()
		if i >= 2 {
			rs.fill(&polygon[0], &polygon[i-1], &polygon[i])
		}
	}
}

// cut appends the part of a polygon that the plane keeps.
func (p plane) cut(kept, polygon []vertex) []vertex {
	for i := range polygon {
		in, out := &polygon[i], &polygon[(i+1)%len(polygon)]
		inside, outside := p.normal.dot(in.at)-p.offset, p.normal.dot(out.at)-p.offset
		if inside >= 0 {
			kept = append(kept, *in)
		} else {
			// Going always from the inside out, both triangles on an edge find the same point.
			in, out, inside, outside = out, in, outside, inside
		}
		if inside >= 0 && outside < 0 {
			t := inside / (inside - outside)
			at := in.at.plus(out.at.minus(in.at).times(t))
			kept = append(kept, vertex{at: at, u: in.u + mul(out.u-in.u, t), v: in.v + mul(out.v-in.v, t)})
		}
	}
	return kept
}
