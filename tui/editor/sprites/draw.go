package sprites

import (
	"fmt"
	"image"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/editor/paint"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

const (
	swatchWidth   = 4
	narrowPanel   = 4 * swatchWidth
	widePanel     = 8 * swatchWidth
	comfortable   = 4 * console.SpriteSize // columns for a canvas of 16 pixels
	gap           = 2                      // columns between the canvas and the panel
	animationRows = 1 + console.SpriteSize/2
)

func (e *editor) Draw(c widget.Canvas, state pane.State) {
	side := e.span * console.SpriteSize
	body := e.Begin(c, []paint.Button{e.SheetButton(), {Key: "z", Label: fmt.Sprintf("%dx%d", side, side), Do: e.nextSize}}, e.readout())
	l := e.arrange(body)
	if e.Crowded(l.sheet) {
		e.DrawPickerAlone(body, e.slots())
		return
	}
	for _, margin := range l.margins {
		margin.Fill(widget.Backdrop)
	}
	e.DrawBoard(l.canvas, 2*l.scale, state.Focused, func(p *paint.Picture, pixel image.Point, color byte) {
		if color == 0 {
			p.Fill(e.View.Square(pixel), e.Art.Empty(pixel))
		} else {
			p.Fill(e.View.Square(pixel), e.Art.Color(color))
		}
	})
	e.drawPalette(l.palette, l.swatchRows)
	e.drawFlags(l.flags)
	e.animator.draw(l.animations)
	e.DrawPicker(l.sheet, e.slots())
}

func (e *editor) readout() widget.Line {
	b := e.Board
	at := b.Cursor.Sub(b.Bounds.Min)
	return widget.Line{
		{Text: " sprite ", Color: widget.Faint}, {Text: fmt.Sprintf("%-4d", e.Art.Number(b.Cursor.Div(console.SpriteSize))), Color: widget.Text},
		{Text: "pixel ", Color: widget.Faint}, {Text: fmt.Sprintf("%-6s", fmt.Sprint(at.X, ",", at.Y)), Color: widget.Text},
		{Text: "colour ", Color: widget.Faint}, {Text: fmt.Sprintf("%-3d", b.Under()), Color: widget.Text},
		{Text: " brush ", Color: widget.Faint}, {Text: "██ ", Color: paint.Terminal(e.Art.Color(b.Value))},
		{Text: strconv.Itoa(int(b.Value)), Color: widget.Text},
	}
}

// A layout divides the pane: the canvas, a panel to its right, and the sheet in the panel or below both.
type layout struct {
	canvas, palette, flags, animations, sheet widget.Canvas
	margins                                   []widget.Canvas
	scale                                     int // rows to a pixel
	swatchRows                                int
}

func (e *editor) arrange(c widget.Canvas) (l layout) {
	size, sheet, pixels := c.Size(), e.machine.Sheet, e.Board.Bounds.Size()
	panelWidth, height := narrowPanel, size.Y
	switch spare := size.X - gap; {
	case spare >= sheet.X+2*comfortable && size.Y >= sheet.Y/2+12:
		panelWidth = sheet.X
	case size.Y >= comfortable/2+sheet.Y/4+2 && size.X <= 3*size.Y:
		height -= sheet.Y/4 + 2
		if size.X >= sheet.X && size.Y >= comfortable/2+sheet.Y/2+2 {
			height = size.Y - sheet.Y/2 - 2
		}
		if spare >= widePanel+comfortable {
			panelWidth = widePanel
		}
	case spare >= sheet.X/2+comfortable:
		panelWidth = sheet.X / 2
	case spare >= widePanel+comfortable:
		panelWidth = widePanel
	}
	room := max(size.X-gap-panelWidth, min(size.X, 2*console.SpriteSize))
	l.scale = max(min(room/2/pixels.X, height/pixels.Y), 1)
	width := min(2*l.scale*pixels.X, room)
	if l.scale*pixels.Y > height {
		width = min(width+1, room) // for the scroll bar
	}
	l.canvas = c.Part(0, 0, width, height)
	l.margins = []widget.Canvas{c.Part(width, 0, gap, height), c.Row(height)}

	panel := c.Part(width+gap, 0, size.X, height)
	take := func(rows int) (part widget.Canvas) {
		part, panel = paint.Above(panel, rows), paint.Below(panel, rows)
		return part
	}
	space := func() {
		if height >= 16 {
			l.margins = append(l.margins, take(1))
		}
	}
	if l.swatchRows = 1; height >= 28 {
		l.swatchRows = 2
	}
	across := swatchesAcross(panel)
	l.palette = take((len(e.machine.Palette) + across - 1) / across * l.swatchRows)
	l.flags = take(1)
	if space(); height < size.Y {
		l.animations, l.sheet = panel, paint.Below(c, height+1)
	} else if panel.Size().Y > animationRows {
		l.sheet = take(1 + e.Picker.Height(panel.Size().Sub(image.Pt(0, 1+animationRows))))
		if l.animations = panel; panel.Size().Y > animationRows {
			space()
			l.animations = panel
		}
	} else {
		l.sheet, l.animations = take(0), panel
	}
	return l
}

// swatchesAcross is a power of two, so that the palette's rows are even.
func swatchesAcross(c widget.Canvas) int {
	across := 1
	for across < 16 && 2*across*swatchWidth <= c.Size().X {
		across *= 2
	}
	return across
}

func (e *editor) drawPalette(c widget.Canvas, rows int) {
	across := swatchesAcross(c)
	width := min(c.Size().X/across, 2*swatchWidth)
	c.Part(across*width, 0, c.Size().X, c.Size().Y).Fill(widget.Backdrop)
	for n := range across * ((c.Size().Y + rows - 1) / rows) {
		swatch := c.Part(n%across*width, n/across*rows, width, rows)
		if n >= len(e.machine.Palette) {
			swatch.Fill(widget.Backdrop)
			continue
		}
		color, format := e.machine.Palette[n], " %2d"
		if n == int(e.Board.Value) {
			format = "[%2d]"
		}
		printOn(swatch, fmt.Sprintf(format, n), paint.Terminal(paint.Contrast(color)), paint.Terminal(color))
		paint.Below(swatch, 1).Fill(paint.Terminal(color))
		e.Pointer.Click(swatch.Area, func() { e.Board.Choose(byte(n)) })
	}
}

func (e *editor) drawFlags(c widget.Canvas) {
	x, width := 0, 2
	if c.Size().X >= widePanel {
		x, width = 8, 3
		c.Part(0, 0, x, 1).Print(widget.Line{{Text: "Flags ", Color: widget.Text}, {Text: "b", Color: widget.Accent}}, widget.Backdrop)
	}
	for bit := range flagBits {
		box, ink, paper := c.Part(x+bit*width, 0, width, 1), widget.Faint, widget.Surface
		if e.flag(bit) {
			ink, paper = widget.Backdrop, widget.Warning
		}
		printOn(box, fmt.Sprint(" ", bit), ink, paper)
		e.Pointer.Click(box.Area, func() { e.toggleFlag(bit) })
	}
	c.Part(x+flagBits*width, 0, c.Size().X, 1).Fill(widget.Backdrop)
}

func printOn(c widget.Canvas, text string, ink, paper tcell.Color) {
	c.Print(widget.Line{{Text: text, Color: ink}}, paper)
}
