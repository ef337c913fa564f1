package widget

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// The cells that a panel's border and padding take on each side.
const panelMarginX, panelMarginY = 3, 2

// shortBody is how many rows a body may have at the cost of the padding above and below.
const shortBody = 3

// A Panel is a box in the middle of a canvas, with some lines above a menu.
type Panel struct {
	Title string
	Color tcell.Color // of the border and title
	Body  []Line
	Menu  *Menu
}

// BodySize returns the most columns and rows that the body can have on a canvas.
func (p *Panel) BodySize(c Canvas) image.Point {
	size := c.Size().Sub(image.Pt(2*panelMarginX, 2*panelMarginY+1+len(p.Menu.Items)))
	size.Y = max(size.Y, min(size.Y+2*(panelMarginY-1), shortBody))
	return size
}

// Draw shows the panel. On a short canvas it cuts the end of the body, to keep the menu in view.
func (p *Panel) Draw(c Canvas) {
	body := p.Body[:max(min(len(p.Body), p.BodySize(c).Y), 0)]
	width := max(Width(p.Title), p.Menu.Width(), Widest(body))
	menuTop := 0
	if len(body) > 0 {
		menuTop = len(body) + 1
	}
	height := menuTop + len(p.Menu.Items)

	box := c.Centre(width+2*panelMarginX, height+2*panelMarginY)
	box.Box(p.Title, p.Color)
	inside := box.Centre(box.Size().X-2*panelMarginX, height)
	inside.PrintLines(body, Surface)
	p.Menu.Draw(inside.Part(0, menuTop, p.Menu.Width(), height))
}

// Box clears the canvas and draws a border along its edge, with a title at the top.
func (c Canvas) Box(title string, color tcell.Color) {
	size := c.Size()
	inner := max(size.X-2, 0)
	edge := func(y int, left, middle, right string) {
		c.Row(y).Print(Line{{left + strings.Repeat(middle, inner) + right, color}}, Surface)
	}
	edge(0, "╭", "─", "╮")
	for y := 1; y < size.Y-1; y++ {
		edge(y, "│", " ", "│")
	}
	edge(size.Y-1, "╰", "─", "╯")
	c.Part(2, 0, min(Width(title)+2, inner-2), 1).Print(Line{{" " + title + " ", color}}, Surface)
}
