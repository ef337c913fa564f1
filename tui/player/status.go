package player

import (
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/video"
	"tty8/tui/widget"
)

// The status line's items, from the first to be left out of a narrow window to the last.
const (
	sizePriority = iota
	movePriority
	actionPriority
	menuPriority
	soundPriority
	savePriority
	quitPriority
)

// status returns the keys that work now, and then anything that is amiss.
func (p *Player) status(s state, window image.Point) []widget.StatusItem {
	items := []widget.StatusItem{
		widget.KeyHint("←↑↓→", "move", movePriority),
		widget.KeyHint("Z X", "action", actionPriority),
		widget.KeyHint("Enter", "menu", menuPriority),
	}
	if s.paused || s.over {
		items = []widget.StatusItem{
			widget.KeyHint("↑↓", "select", movePriority),
			widget.KeyHint("Enter", "choose", menuPriority),
		}
	}
	items = append(items, widget.KeyHint("Ctrl+C", "quit", quitPriority))

	note := func(text string, color tcell.Color, priority int) {
		items = append(items, widget.StatusItem{Line: widget.Line{{Text: text, Color: color}}, Priority: priority})
	}
	if s.saveErr != nil {
		note("progress not saved", widget.Danger, savePriority)
	}
	if s.muted {
		note("sound off", widget.Warning, soundPriority)
	} else if s.noDevice {
		note("no sound device", widget.Warning, soundPriority)
	}
	sharp := video.SharpSize(&p.frame).Add(image.Pt(0, 1)) // with this line
	if window.X < sharp.X || window.Y < sharp.Y {
		note(fmt.Sprintf("best at %dx%d", sharp.X, sharp.Y), widget.Text, sizePriority)
	}
	return items
}
