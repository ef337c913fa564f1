package tilemap

import (
	"image"

	"tty8/carts"
	"tty8/console"
	"tty8/console/gfx"
	"tty8/tui/editor/paint"
	"tty8/tui/widget"
)

// overviewKey is the cache key of the overview's picture: everything that it depends on.
type overviewKey struct {
	state         paint.State
	stack         layerView
	size          image.Point
	code, assets  int
	roles, guides bool
}

// drawOverview shows the whole map. The mouse cannot point at one cell here, so a click zooms in.
func (e *editor) drawOverview(c widget.Canvas) {
	if c.Area.Empty() {
		return
	}
	cells, room := e.machine.Map, image.Pt(c.Size().X, 2*c.Size().Y)
	shrink := max((cells.X+room.X-1)/room.X, (cells.Y+room.Y-1)/room.Y)
	size := cells.Add(image.Pt(shrink-1, shrink-1)).Div(shrink)
	corner := room.Sub(size).Div(2)
	e.Pointer.Add(widget.Target{Area: c.Area, Press: func(at image.Point) {
		at = at.Sub(c.Area.Min)
		e.Board.Jump(image.Pt(at.X, 2*at.Y).Sub(corner).Mul(shrink))
		e.zoomBy(1)
	}})

	l, p := e.currentLegend(), e.overviewPicture
	if look := (overviewKey{e.Board.State, e.layerView, room, l.code, l.assets, e.roles, e.guides}); look != e.overviewDrawn {
		e.overviewDrawn = look
		shown, marked := e.Board.Shown(), e.Board.Marked()
		p.Reset(c)
		p.Shade(gfx.Box(corner, size), func(dot image.Point, _ console.Color) console.Color {
			block := gfx.Box(dot.Sub(corner).Mul(shrink), image.Pt(shrink, shrink))
			if block.Overlaps(marked) {
				return paint.Blend(e.blockColor(shown, block), paint.White, 35)
			}
			return e.blockColor(shown, block)
		})
		cursor := corner.Add(e.Board.Cursor.Div(shrink))
		p.Write(gfx.Box(image.Pt(cursor.X, cursor.Y&^1), image.Pt(1, 2)), "╋")
	}
	p.Draw(c)
}

// blockColor returns the colour of the first cell of a block that has a tile. cells are the selected layer's.
func (e *editor) blockColor(cells carts.Grid, block image.Rectangle) console.Color {
	for cell := range paint.Points(block) {
		tile := cells.At(cell.X, cell.Y)
		if tile == 0 && e.machine.DrawsTileZero {
			continue
		}
		if color, ok := e.cellColor(cell, tile); ok {
			return color
		}
	}
	if !e.isEmpty(0) {
		color, _ := e.Art.Average(0)
		return e.shadeGuide(color, block.Min)
	}
	return e.shadeGuide(e.Art.Color(0), block.Min)
}

func (e *editor) tileColor(tile byte) console.Color {
	if role := e.legend.byTile[tile].Role; e.roles && role != "" {
		color, _ := roleStyle(role)
		return color
	}
	if color, isDrawn := e.Art.Average(int(tile)); isDrawn {
		return color
	}
	return e.blankColor(tile)
}
