package run

import (
	"image"
	"slices"
	"strings"

	"tty8/console/debugger"
	"tty8/tui/widget"
)

// A logView is a window on the log. It wraps only the entries that it shows or scrolls past.
type logView struct {
	size         image.Point // as last drawn
	scrolledBack bool        // it has been scrolled back, and stays there as the log grows
	bottom       int         // the last entry in view, counting those that have been dropped
	below        int         // rows of that entry that are out of view
}

func (v *logView) wrap(entry debugger.Entry) []widget.Line {
	width := v.size.X - 2
	color := widget.Text
	switch entry.Kind {
	case debugger.Divider:
		return []widget.Line{rule(widget.Plain(entry.Text, widget.Faint), v.size.X)}
	case debugger.Typed:
		entry.Text, color = "> "+entry.Text, widget.Faint
	case debugger.Value:
		color = widget.Accent
	case debugger.Error:
		color = widget.Danger
	}
	return widget.Paragraph(" ", entry.Text, color, width)
}

// rule returns a horizontal line with a title in it.
func rule(title widget.Line, width int) widget.Line {
	line := append(widget.Line{span(" ── ", widget.Selection)}, title...)
	return append(line, span(" "+strings.Repeat("─", max(width-2-line.Width(), 0)), widget.Selection))
}

// rows returns the last n rows down to the bottom of the view, or as many as there are.
func (v *logView) rows(log debugger.Log, n int) (rows []widget.Line) {
	if !v.scrolledBack {
		v.bottom, v.below = log.Dropped+len(log.Entries)-1, 0
	}
	for i := v.bottom - log.Dropped; i >= 0 && len(rows) < n+v.below; i-- {
		rows = slices.Concat(v.wrap(log.Entries[i]), rows)
	}
	rows = rows[:max(len(rows)-v.below, 0)]
	return rows[max(len(rows)-n, 0):]
}

// scroll moves the view down by some rows, or up if negative.
func (v *logView) scroll(log debugger.Log, by int) {
	above := len(v.rows(log, v.size.Y-min(by, 0))) - v.size.Y
	by = max(by, -max(above, 0))
	if len(log.Entries) == 0 {
		v.scrolledBack = false
		return
	}
	height := func(i int) int { return len(v.wrap(log.Entries[i])) }
	i, last := max(v.bottom-log.Dropped, 0), len(log.Entries)-1
	for v.below -= by; v.below >= height(i) && i > 0; i-- {
		v.below -= height(i)
	}
	for v.below < 0 && i < last {
		i++
		v.below += height(i)
	}
	v.bottom, v.scrolledBack = log.Dropped+i, i < last || v.below > 0
}

func (v *logView) draw(c widget.Canvas, log debugger.Log) {
	v.size = c.Size()
	rows := v.rows(log, v.size.Y)
	if v.scrolledBack && len(rows) < v.size.Y { // what was in view has been dropped, or the pane has grown
		v.scroll(log, v.size.Y-len(rows))
		rows = v.rows(log, v.size.Y)
	}
	if len(log.Entries) == 0 {
		rows = widget.Paragraph(" ", "What the cart logs appears here. While it runs, type Lua below to look inside it.", widget.Faint, v.size.X-2)
	}
	c.PrintLines(rows, widget.Backdrop)
	c.Part(0, len(rows), v.size.X, v.size.Y).Fill(widget.Backdrop)
	if v.scrolledBack {
		more := widget.KeyHint(" PgDn", "more ", 0).Line
		c.Part(v.size.X-more.Width(), v.size.Y-1, v.size.X, 1).Print(more, widget.Selection)
	}
}
