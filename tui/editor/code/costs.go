package code

// This file draws the profiler's column.

import (
	"fmt"

	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

// costColumns is the width of the column, as in " 4.2%▂".
const costColumns = 6

// lineCosts returns those of the source that is shown, and the columns that they take.
func (e *editor) lineCosts() (costs map[int]pane.LineCost, columns int) {
	if e.env.Profiler != nil {
		costs = e.env.Profiler.LineCosts(e.source)
	}
	if costs == nil {
		return nil, 0
	}
	return costs, costColumns
}

// drawCost draws a line's cost. That of a whole function is on a lighter background.
func drawCost(c widget.Canvas, cost pane.LineCost) {
	const leastShare, warm, hot = 0.0005, 0.05, 0.25
	if cost.Share < leastShare {
		c.Fill(cursorLineColor)
		return
	}
	color, background := widget.Faint, cursorLineColor
	if cost.OfFunction {
		color, background = widget.Text, popupColor
	}
	if cost.Share >= hot {
		color = widget.Danger
	} else if cost.Share >= warm {
		color = widget.Warning
	}
	format := "%4.0f%%%c"
	if cost.Share < 0.0995 {
		format = "%4.1f%%%c"
	}
	bars := []rune(" ▁▂▃▄▅▆▇█")
	bar := bars[min(int(cost.Share*float64(len(bars)-1)+0.9), len(bars)-1)]
	c.Print(widget.Plain(fmt.Sprintf(format, 100*cost.Share, bar), color), background)
}
