package player

import "tty8/tui/widget"

// outputRows returns how much of a window's height goes to the log of a machine that shows it.
// They are set aside from the start, so that the first line does not make the picture jump.
func (p *Player) outputRows(height int) int {
	const rowsForEach, most = 16, 5
	if !p.machine.ShowsLog {
		return 0
	}
	return min(max(height/rowsForEach, 1), most)
}

// drawOutput shows the newest lines of the cart's log.
func (p *Player) drawOutput(canvas widget.Canvas) {
	rows := canvas.Size().Y
	if rows == 0 {
		return
	}
	lines := p.Log()
	lines = lines[max(len(lines)-rows, 0):]
	for y := range rows {
		line := widget.Line{{Text: "        │ ", Color: widget.Faint}}
		if y == 0 {
			line[0].Text = " Output │ "
		}
		if y < len(lines) {
			line = append(line, widget.Span{Text: lines[y], Color: widget.Text})
		}
		canvas.Row(y).Print(line, widget.Backdrop)
	}
}
