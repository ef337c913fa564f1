package tic80

// The conversions around products in this file forbid fused multiply-adds, so that every
// processor draws the same pixels.

import (
	"image"
	"math"

	"tty8/carts/format/ticfile"
	"tty8/console/gfx"
	"tty8/lua"
)

// weights are a point's barycentric coordinates, or a value for each corner of a triangle.
type weights struct{ a, b, c float64 }

func (w weights) plus(o weights) weights { return weights{w.a + o.a, w.b + o.b, w.c + o.c} }

func (w weights) inside() bool {
	const slack = -0x1p-52
	return w.a > slack && w.b > slack && w.c > slack
}

// of blends the corners' values.
func (w weights) of(values weights) float64 {
	return float64(w.a*values.a) + float64(w.b*values.b) + float64(w.c*values.c)
}

// rasterize calls shade for each row of the pixels whose centres are in a triangle, with the weights
// of the first and their change to the next. Weights are summed step by step, as the rounding of
// that decides which pixels on a diagonal edge are in.
func (m *machine) rasterize(corners [3]vector, shade func(offset, count int, first, step weights)) {
	var xs, ys [3]float64
	for i, p := range corners {
		xs[i], ys[i] = float64(p.x), float64(p.y)
	}
	box := image.Rectangle{
		Min: image.Pt(gfx.Coord(min(xs[0], xs[1], xs[2])), gfx.Coord(min(ys[0], ys[1], ys[2]))),
		Max: image.Pt(gfx.Coord(math.Ceil(max(xs[0], xs[1], xs[2]))), gfx.Coord(math.Ceil(max(ys[0], ys[1], ys[2])))),
	}.Intersect(m.clip)
	side := func(i, j int, x, y float64) float64 {
		return float64((xs[j]-xs[i])*(y-ys[i])) - float64((ys[j]-ys[i])*(x-xs[i]))
	}
	area := side(0, 1, xs[2], ys[2])
	if box.Empty() || 0 <= area && area < 1 {
		return
	}
	const center = 0.5 - 0x1p-23
	var start, right, down [3]float64
	for corner := range corners {
		i, j := (corner+1)%3, (corner+2)%3
		if area < 0 {
			i, j = j, i
		}
		size := math.Abs(area)
		start[corner] = side(i, j, float64(box.Min.X)+center, float64(box.Min.Y)+center) / size
		right[corner], down[corner] = (ys[i]-ys[j])/size, (xs[j]-xs[i])/size
	}
	left, step := weights{start[0], start[1], start[2]}, weights{right[0], right[1], right[2]}
	for y := box.Min.Y; y < box.Max.Y; y, left = y+1, left.plus(weights{down[0], down[1], down[2]}) {
		x, first := box.Min.X, left
		for x < box.Max.X && !first.inside() {
			x, first = x+1, first.plus(step)
		}
		end := x
		for w := first; end < box.Max.X && w.inside(); w = w.plus(step) {
			end++
		}
		shade(y*width+x, end-x, first, step)
	}
}

func (m *machine) tri(t *lua.Thread) int {
	color := m.colorArg(t, 7)
	m.rasterize(cornersArg(t, 1), func(offset, count int, _, _ weights) { gfx.Fill(m.video.pixels[offset:][:count], color) })
	return 0
}

// Where a texture comes from.
const (
	fromSheet = iota
	fromMap
	fromOtherScreen
)

// A texture is a picture that repeats in every direction.
type texture struct {
	sheet
	source int
	cells  []byte // of the map, or the pixels of a screen
	inks   inks
}

func (m *machine) textureArg(t *lua.Thread, source int) texture {
	tex := texture{m.sheet(), source, m.cells().Cells, m.inksArg(t, 14)}
	if source == fromOtherScreen {
		tex.cells = m.videos[0].pixels[:]
		if m.video == &m.videos[0] {
			tex.cells = m.videos[1].pixels[:]
		}
	}
	return tex
}

func (tex *texture) ink(u, v int) byte {
	switch tex.source {
	case fromSheet:
		return tex.inks[tex.pixel(tex.tileAt(u>>3, v>>3), u&7, v&7)&0xf]
	case fromMap:
		n := tex.cells[wrap(v>>3, ticfile.MapHeight)*ticfile.MapWidth+wrap(u>>3, ticfile.MapWidth)]
		return tex.inks[tex.pixel(tex.cell(n), u&7, v&7)&0xf]
	}
	return tex.inks[tex.cells[wrap(v, height)*width+wrap(u, width)]&0xf]
}

func (m *machine) ttri(t *lua.Thread) int {
	source := intArg(t, 13)
	if t.Arg(13) == true {
		source = fromMap
	}
	if source < fromSheet || source > fromOtherScreen {
		return 0
	}
	tex, uv := m.textureArg(t, source), cornersArg(t, 7)
	depth := func(i int) float64 { return float64(float32(floatArg(t, i))) }
	z := weights{depth(15), depth(16), depth(17)}
	deep := t.ArgCount() == 17 && min(z.a, z.b, z.c) >= 0x1p-23
	if !deep {
		z = weights{1, 1, 1}
	} else if m.depths == nil {
		m.depths = make([]float64, width*height)
	}
	us := weights{float64(uv[0].x) / z.a, float64(uv[1].x) / z.b, float64(uv[2].x) / z.c}
	vs := weights{float64(uv[0].y) / z.a, float64(uv[1].y) / z.b, float64(uv[2].y) / z.c}
	nears := weights{1 / z.a, 1 / z.b, 1 / z.c}
	m.rasterize(cornersArg(t, 1), func(offset, count int, w, step weights) {
		for i := offset; i < offset+count; i, w = i+1, w.plus(step) {
			u, v, near := w.of(us), w.of(vs), 0.0
			if deep {
				near = w.of(nears)
				if near <= m.depths[i] {
					continue
				}
				u, v = u/near, v/near
			}
			if ink := tex.ink(gfx.Coord(u), gfx.Coord(v)); ink != noInk {
				m.video.pixels[i] = ink
				if deep {
					m.depths[i] = near
				}
			}
		}
	})
	return 0
}

// A texturedRow is one row of textri's triangle, with the texture coordinates of its left end in 16.16.
type texturedRow struct {
	left, right int
	u, v        int32
}

func fixed(x float32) int32 { return int32(truncate(float64(x * 0x10000))) }

// textri is the older textured triangle, whose pixels differ: it walks down the edges.
func (m *machine) textri(t *lua.Thread) int {
	p, uv, source := cornersArg(t, 1), cornersArg(t, 7), fromSheet
	if t.Bool(13) {
		source = fromMap
	}
	across := func(a, b, c float32) float32 { return float32((a-c)*(p[1].y-p[2].y)) - float32((b-c)*(p[0].y-p[2].y)) }
	area := across(p[0].x, p[1].x, p[2].x)
	if area == 0 || t.ArgCount() < 12 {
		return 0
	}
	du, dv := fixed(across(uv[0].x, uv[1].x, uv[2].x)*(1/area)), fixed(across(uv[0].y, uv[1].y, uv[2].y)*(1/area))
	var runs [height]texturedRow
	for y := range runs {
		runs[y] = texturedRow{left: width, right: -1}
	}
	for i := range p {
		j := (i + 1) % 3
		if p[j].y < p[i].y {
			i, j = j, i
		}
		extendRows(&runs, p[i], p[j], uv[i], uv[j])
	}
	tex := m.textureArg(t, source)
	for y := m.clip.Min.Y; y < m.clip.Max.Y; y++ {
		r, row := runs[y], m.video.row(y)
		for x := max(r.left, m.clip.Min.X); x < min(r.right, m.clip.Max.X); x++ {
			steps := int32(x - r.left)
			u, v := int((r.u+du*steps)>>16), int((r.v+dv*steps)>>16)
			if source == fromSheet {
				u &= ticfile.SheetWidth - 1
			}
			if ink := tex.ink(u, v); ink != noInk {
				row[x] = ink
			}
		}
	}
	return 0
}

// extendRows extends each row that an edge crosses to reach that edge.
func extendRows(runs *[height]texturedRow, top, bottom, uv, uvBottom vector) {
	dx, du, dv := bottom.x-top.x, uvBottom.x-uv.x, uvBottom.y-uv.y
	if dy := bottom.y - top.y; dy >= 1 {
		dx, du, dv = dx/dy, du/dy, dv/dy
	}
	if above := -top.y; above > 0 {
		top, uv = vector{top.x + float32(dx*above), 0}, vector{uv.x + float32(du*above), uv.y + float32(dv*above)}
	}
	for end := float32(min(truncate(float64(bottom.y)), height)); top.y < end; top.y++ {
		r, x := &runs[int(top.y)], truncate(float64(top.x))
		if x < r.left {
			r.left, r.u, r.v = x, fixed(uv.x), fixed(uv.y)
		}
		r.right = max(r.right, x)
		top.x, uv = top.x+dx, vector{uv.x + du, uv.y + dv}
	}
}
