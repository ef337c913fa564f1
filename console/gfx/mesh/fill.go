package mesh

import (
	"image"

	"tty8/console/gfx"
)

// A rasterizer holds the state for drawing one mesh.
type rasterizer struct {
	*Scene
	gfx.Target
	meter    Meter
	toWorld  Transform // for normals
	mirrored bool
	fogSlope float64 // tones for each unit of depth, or 0 without fog

	// The face that is being drawn.
	paint   *Paint
	normal  Vec
	texture image.Rectangle
}

// textureBits is the precision of a place on a texture. What is above them counts repeats.
const textureBits = 16

func (rs *rasterizer) face(f *Face, normal Vec) {
	shared := hidden
	for _, c := range f.Corners {
		shared &= rs.vertices[c.Point].outcode
	}
	if shared != 0 {
		return
	}
	rs.paint, rs.normal, rs.texture = &f.Paint, normal, f.Paint.Texture.Intersect(rs.sheet.Bounds())
	if f.Paint.Textured && rs.texture.Empty() {
		return
	}
	var fan [3]vertex
	for i, c := range f.Corners {
		v := &fan[min(i, 2)]
		*v = rs.vertices[c.Point]
		v.u, v.v = mul(c.U, 1<<textureBits), mul(c.V, 1<<textureBits)
		if i >= 2 {
			rs.triangle(&fan[0], &fan[1], v)
			fan[1] = *v
		}
	}
}

// A gradient is a quantity that is linear across the screen: its value at the centre of pixel
// 0, 0, and its change for each pixel right and down.
type gradient struct{ origin, dx, dy float64 }

func (g gradient) row(y int) float64 { return g.origin + mul(g.dy, float64(y)) }

// newGradient returns the one that takes three values at the corners of a triangle, which has
// twice the given area in subpixels.
func newGradient(p, q, r *vertex, area int64, atP, atQ, atR float64) gradient {
	scale := subpixels / float64(area)
	toQ, toR := mul(atQ-atP, scale), mul(atR-atP, scale)
	dx := mul(toQ, float64(r.y-p.y)) - mul(toR, float64(q.y-p.y))
	dy := mul(toR, float64(q.x-p.x)) - mul(toQ, float64(r.x-p.x))
	x, y := mul(float64(subpixels/2-p.x), 1.0/subpixels), mul(float64(subpixels/2-p.y), 1.0/subpixels)
	return gradient{atP + mul(dx, x) + mul(dy, y), dx, dy}
}

// A surface holds the values interpolated over a triangle. u and v are divided by depth, which makes
// them linear on the screen.
type surface struct {
	invDepth, u, v gradient
	darkness       int // in tones
}

// fill draws the pixels whose centres are in a triangle, or on its top or left edge.
func (rs *rasterizer) fill(p, q, r *vertex) {
	area := (q.x-p.x)*(r.y-p.y) - (r.x-p.x)*(q.y-p.y)
	front := area < 0 != rs.mirrored
	if area == 0 || !front && !rs.paint.TwoSided {
		return
	}
	s := surface{invDepth: newGradient(p, q, r, area, p.invDepth, q.invDepth, r.invDepth), darkness: rs.darkness(front)}
	if rs.paint.Textured {
		s.u = newGradient(p, q, r, area, mul(p.u, p.invDepth), mul(q.u, q.invDepth), mul(r.u, r.invDepth))
		s.v = newGradient(p, q, r, area, mul(p.v, p.invDepth), mul(q.v, q.invDepth), mul(r.v, r.invDepth))
	}

	if q.y < p.y {
		p, q = q, p
	}
	if r.y < q.y {
		q, r = r, q
	}
	if q.y < p.y {
		p, q = q, p
	}
	work, bend := 0, firstRow(q)
	for y, end := max(firstRow(p), rs.Clip.Min.Y), min(firstRow(r), rs.Clip.Max.Y); y < end; y++ {
		from, to := p, q
		if y >= bend {
			from, to = q, r
		}
		long, short := firstColumn(p, r, y), firstColumn(from, to, y)
		left, right := max(min(long, short), rs.Clip.Min.X), min(max(long, short), rs.Clip.Max.X)
		switch {
		case left >= right:
		case rs.paint.Shadow:
			rs.darken(&s, left, right, y)
		default:
			rs.span(&s, left, right, y)
		}
		work += max(right-left, 1)
	}
	rs.meter.Work(work)
}

// firstRow returns the first row whose centre is not above v.
func firstRow(v *vertex) int { return int((v.y + subpixels/2 - 1) >> subpixelBits) }

// firstColumn returns the first pixel of a row whose centre is not left of an edge. It is exact, so
// where one triangle ends its neighbour begins.
func firstColumn(top, bottom *vertex, y int) int {
	height, down := bottom.y-top.y, int64(y)<<subpixelBits+subpixels/2-top.y
	const lift = guardBand + 1 // keeps the dividend positive, so that division rounds one way
	x := (top.x-subpixels/2+lift*subpixels)*height + (bottom.x-top.x)*down
	return int((x+height*subpixels-1)/(height*subpixels)) - lift
}

func (rs *rasterizer) span(s *surface, left, right, y int) {
	pixels := rs.Screen.Row(y)[:right]
	buffer := rs.invDepth[y*rs.Screen.Width:][:right]
	rowInvDepth, rowU, rowV := s.invDepth.row(y), s.u.row(y), s.v.row(y)
	size, color := rs.texture.Size(), rs.paint.Color&rs.ColorMask
	texels := rs.sheet.Cells[rs.texture.Min.Y*rs.sheet.Width+rs.texture.Min.X:]
	for x := left; x < right; x++ {
		invDepth := rowInvDepth + mul(s.invDepth.dx, float64(x))
		if float32(invDepth) < buffer[x] {
			continue
		}
		depth := 1 / invDepth
		if rs.paint.Textured {
			u := int(uint16(int64(mul(rowU+mul(s.u.dx, float64(x)), depth)))) * size.X >> textureBits
			v := int(uint16(int64(mul(rowV+mul(s.v.dx, float64(x)), depth)))) * size.Y >> textureBits
			color = texels[v*rs.sheet.Width+u] & rs.ColorMask
			if rs.Transparent[color] {
				continue
			}
		}
		threshold := dither(x, y)
		shown := rs.ramps.shade[(s.darkness+threshold)/tones][rs.Palette[color]]
		if rs.fogSlope > 0 && depth > rs.fog.Start {
			shown = rs.ramps.fog[(wholeTones(mul(depth-rs.fog.Start, rs.fogSlope))+threshold)/tones][shown]
		}
		pixels[x], buffer[x] = shown, float32(invDepth)
	}
}

// darken shades the pixels that are at the surface's own depth.
func (rs *rasterizer) darken(s *surface, left, right, y int) {
	const slack = 1.0 / 64 // of the depth
	pixels, buffer, row := rs.Screen.Row(y), rs.invDepth[y*rs.Screen.Width:], s.invDepth.row(y)
	for x := left; x < right; x++ {
		invDepth, there := row+mul(s.invDepth.dx, float64(x)), float64(buffer[x])
		if there > mul(invDepth, 1-slack) && there < mul(invDepth, 1+slack) {
			pixels[x] = rs.ramps.shade[shadowStep][pixels[x]&rs.ColorMask]
		}
	}
}
