package paint

import (
	"image"
	"iter"

	"tty8/carts"
	"tty8/console/gfx"
)

// cellValues is the number of values that a cell of a grid can have.
const cellValues = 256

// Points yields the points of r in reading order.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// SlideInto slides r into bounds. If it is too large, its top left corner is the one inside.
func SlideInto(r, bounds image.Rectangle) image.Rectangle {
	room := image.Rectangle{Min: bounds.Min, Max: bounds.Max.Sub(r.Size()).Add(image.Pt(1, 1))}
	return gfx.Box(clamp(r.Min, room), r.Size())
}

func clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(min(p.X, r.Max.X-1), r.Min.X), max(min(p.Y, r.Max.Y-1), r.Min.Y))
}

func rasteriser(g carts.Grid) *gfx.Canvas { return gfx.NewCanvas(g, cellValues) }

func erase(g carts.Grid, r image.Rectangle) { rasteriser(g).FillRect(r, gfx.Solid(0)) }

// remap returns a grid of some size, each of whose cells comes from a place in g.
func remap(g carts.Grid, size image.Point, source func(image.Point) image.Point) carts.Grid {
	out := carts.NewGrid(size.X, size.Y)
	for p := range Points(out.Bounds()) {
		from := source(p)
		out.Set(p.X, p.Y, g.At(from.X, from.Y))
	}
	return out
}

func crop(g carts.Grid, r image.Rectangle) carts.Grid { return remap(g, r.Size(), r.Min.Add) }

func place(g, piece carts.Grid, at image.Point, seeThrough bool) {
	for p := range Points(piece.Bounds()) {
		if v := piece.At(p.X, p.Y); v != 0 || !seeThrough {
			g.Set(at.X+p.X, at.Y+p.Y, v)
		}
	}
}

// flood changes the cells that match the one at start and are joined to it by their sides.
func flood(g carts.Grid, bounds image.Rectangle, start image.Point, value byte) {
	old := g.At(start.X, start.Y)
	for todo := []image.Point{start}; len(todo) > 0 && old != value; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if p.In(bounds) && g.At(p.X, p.Y) == old {
			g.Set(p.X, p.Y, value)
			todo = append(todo, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y), image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
		}
	}
}
