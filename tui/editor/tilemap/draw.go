package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"tty8/console"
	"tty8/tui/editor/paint"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

func (e *editor) Draw(c widget.Canvas, state pane.State) {
	e.DrawPane(state.Covered, func() { e.draw(c, state.Focused) })
}

func (e *editor) draw(c widget.Canvas, focused bool) {
	body := e.DrawBars(c, e.buttons(), e.readout(c.Size().X))
	l := e.arrange(body)
	if zoom := e.zoomFor(l.cells.Size()); !e.zoomChosen && zoom != e.zoom {
		e.zoom = zoom
		e.DrawBars(c, e.buttons(), e.readout(c.Size().X)) // One of them shows the zoom.
	}
	if e.PickerNeedsPane(l.sheet) {
		e.DrawPickerAlone(body, e.Picker.Block())
		return
	}
	if e.zoom == overview {
		e.drawOverview(l.cells)
	} else {
		e.View.Extent = e.legend.extent
		e.DrawBoard(l.cells, e.zoom, console.SpriteSize, focused, e.paintCell)
	}
	l.margin.Fill(widget.Backdrop)
	e.DrawPicker(l.sheet, e.Picker.Block())
	e.drawLegend(l.legend)
}

// zoomFor returns the closest zoom that shows the whole of the machine's screen in a space, or else the furthest.
func (e *editor) zoomFor(size image.Point) int {
	for _, zoom := range slices.Backward(zoomLevels()[1:]) {
		if need := e.spaceFor(zoom); need.X <= size.X && need.Y <= size.Y {
			return zoom
		}
	}
	return zoomLevels()[1]
}

// spaceFor returns the columns and rows that the machine's screen takes at a zoom, with scroll bars.
func (e *editor) spaceFor(zoom int) image.Point {
	return image.Pt(e.screen().X*zoom+1, (e.screen().Y*zoom+1)/2+1)
}

func (e *editor) buttons() []widget.Button {
	roles, zoom := "roles off", fmt.Sprint("zoom ", e.zoom, "/", fullPixels)
	if e.roles {
		roles = "roles on"
	}
	if e.zoom == overview {
		zoom = "overview"
	}
	return slices.Concat([]widget.Button{
		e.SheetButton(),
		{Key: "c", Label: roles, On: e.roles, Do: e.toggleRoles},
	}, e.layerButtons(), []widget.Button{
		{Key: "z", Label: zoom, Do: e.nextZoom},
		{Key: "G", Label: "guides", On: e.guides, Do: e.toggleGuides},
	})
}

// readout returns the status line. It shortens or omits the brush if the width is too small.
func (e *editor) readout(width int) widget.Line {
	b, legend := e.Board, e.currentLegend()
	tile := func(title string, n byte) widget.Line {
		color, _ := roleStyle(legend.byTile[n].Role)
		return widget.Line{
			{Text: title, Color: widget.Faint}, {Text: fmt.Sprint(n, " "), Color: widget.Text},
			{Text: legend.byTile[n].String(), Color: paint.TerminalColor(color)},
		}
	}
	line := widget.Line{{Text: " cell ", Color: widget.Faint}, {Text: fmt.Sprintf("%-7s", fmt.Sprint(b.Cursor.X, ",", b.Cursor.Y)), Color: widget.Text}}
	if e.machine.Layers > 1 {
		line = append(line, widget.Span{Text: "layer ", Color: widget.Faint}, widget.Span{Text: fmt.Sprint(e.layer, " "), Color: widget.Text})
	}
	line = append(line, tile("tile ", b.ValueAtCursor())...)
	brush := tile("  brush ", b.Value)
	if line.Width()+brush.Width() > width {
		brush = brush[:2]
		if line.Width()+brush.Width() > width {
			return line
		}
	}
	return append(line, brush...)
}

// A layout puts the sheet and the legend beside the cells, or below them in a tall pane. A small
// pane has room for neither, and shows them when asked.
type layout struct{ cells, sheet, legend, margin widget.Canvas }

func (e *editor) arrange(c widget.Canvas) layout {
	const legendWidth, leastWidth, leastRows = 24, 17, 7 // The least are for the sheet beside the cells, and below them.
	size, half := c.Size(), image.Pt(e.machine.Sheet.X/2, e.machine.Sheet.Y/4)
	beside, below := size.Sub(image.Pt(leastWidth+1, 0)), size.Sub(image.Pt(0, leastRows))
	need := e.spaceFor(max(e.zoomFor(beside), e.zoomFor(below)))
	fitsBeside, fitsBelow := need.X <= beside.X && need.Y <= beside.Y, need.X <= below.X && need.Y <= below.Y
	if isTall := size.X < 5*size.Y/2 && size.Y >= 24; fitsBelow && !fitsBeside || isTall && fitsBelow == fitsBeside {
		height := min(half.Y+1, size.Y/3)
		if fitsBelow {
			height = min(height, size.Y-need.Y)
		}
		top, width := size.Y-height, min(half.X, size.X-legendWidth-1)
		if width < half.X/2 { // too narrow for the two side by side
			rows := min(e.legendRows(), size.Y/7, max(top-need.Y, 0))
			return layout{cells: paint.Above(c, top-rows), legend: c.Part(0, top-rows, size.X, rows), sheet: paint.Below(c, top)}
		}
		return layout{paint.Above(c, top), c.Part(0, top, width, height), c.Part(width+1, top, size.X, height), c.Part(width, top, 1, height)}
	}
	width := -1
	switch {
	case size.X >= 5*half.X/2:
		width = half.X + 1
	case size.X >= 100:
		width = 4*console.SpriteSize + 1
	case size.X >= 60:
		width = legendWidth + 1
	}
	if fitsBeside {
		width = min(width, size.X-need.X-1)
	}
	left := size.X - width - 1
	panel := c.Part(left+1, 0, width, size.Y)
	legendRows := min(e.legendRows(), size.Y*2/5)
	sheetRows := 1 + e.Picker.Height(image.Pt(width, size.Y-legendRows-1))
	return layout{c.Part(0, 0, left, size.Y), paint.Above(panel, sheetRows), paint.Below(panel, sheetRows), c.Part(left, 0, 1, size.Y)}
}

// legendRows includes the heading, and leaves room to say how tiles are labelled.
func (e *editor) legendRows() int { return 1 + max(len(e.currentLegend().labels), 3) }

// screen returns the cells that the machine's screen covers.
func (e *editor) screen() image.Point {
	const size = console.SpriteSize
	return e.machine.Screen.Add(image.Pt(size-1, size-1)).Div(size)
}

// shadeGuide lightens an empty cell's colour on alternate screens of the map, if guides are on.
func (e *editor) shadeGuide(color console.Color, cell image.Point) console.Color {
	if screen := e.screen(); e.guides && (cell.X/screen.X+cell.Y/screen.Y)&1 == 1 {
		return paint.Blend(color, paint.White, 7)
	}
	return color
}

func (e *editor) paintCell(p *paint.Picture, cell image.Point, tile byte) {
	box, withRole := e.View.Square(cell), e.paintTiles(p, cell, tile)
	if role := e.legend.byTile[cmp.Or(withRole, tile)].Role; e.roles && role != "" {
		color, mark := roleStyle(role)
		p.Tint(box, color, overlayPercent)
		p.Write(box, mark)
	}
	if screen := e.screen(); e.guides && p.Exact() {
		if cell.X > 0 && cell.X%screen.X == 0 {
			p.Tint(image.Rect(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y), paint.White, 25)
		}
		if cell.Y > 0 && cell.Y%screen.Y == 0 {
			p.Tint(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1), paint.White, 25)
		}
	}
}

func (e *editor) isEmpty(tile byte) bool {
	if tile != 0 || !e.machine.DrawsTileZero {
		return tile == 0
	}
	_, isDrawn := e.Art.Average(0)
	return !isDrawn
}

const overlayPercent = 55

// blankColor returns the colour for a tile whose sprite is blank: its role's, or else one from the palette.
func (e *editor) blankColor(tile byte) console.Color {
	color, _ := roleStyle(e.legend.byTile[tile].Role)
	if e.legend.byTile[tile].Role == "" {
		color = paint.Blend(e.Art.Color(tile), color, 40)
	}
	return paint.Blend(color, paint.Black, 45)
}

// paintBlank shows a tile with no picture as a colour, and perhaps its number.
func (e *editor) paintBlank(p *paint.Picture, tile byte, box image.Rectangle, numbered bool) {
	color := e.blankColor(tile)
	p.Fill(box, color)
	if p.Exact() {
		edge := paint.Blend(color, paint.Black, 30)
		p.Outline(box, edge, edge)
	}
	if numbered {
		p.Label(box, strconv.Itoa(int(tile)))
	}
}

func (e *editor) paintBlankInPicker(p *paint.Picture, sprite int, box image.Rectangle) {
	l, tile := e.currentLegend(), byte(sprite)
	if tile != 0 && (l.counts[tile] > 0 || l.byTile[tile].Tile == tile) {
		e.paintBlank(p, tile, box, true)
	}
}
