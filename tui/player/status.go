package player

import (
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/keys"
	"tty8/tui/video"
	"tty8/tui/widget"
)

// The status line's items, from the first to be left out of a narrow window to the last.
const (
	displayPriority = iota
	sizePriority
	keysPriority
	playPriority
	menuPriority
	soundPriority
	cycledPriority
	savePriority
	quitPriority
	reloadPriority
)

func note(text string, color tcell.Color, priority int) widget.StatusItem {
	return widget.StatusItem{Line: widget.Line{{Text: text, Color: color}}, Priority: priority}
}

// status returns the keys that work now, and then anything that is amiss.
func (p *Player) status(s state, width int, picture image.Point) []widget.StatusItem {
	quit := widget.KeyHint("Ctrl+C", "quit", quitPriority)
	if s.reloadErr != nil {
		return []widget.StatusItem{note("Not reloaded: "+shortened(s.reloadErr.Error()), widget.Danger, reloadPriority), quit}
	}
	items := append(p.keyHints(s), quit, p.displayHint(), note("keys: "+p.stage.KeysKind(), widget.Faint, keysPriority))
	if s.saveErr != nil {
		items = append(items, note("progress not saved", widget.Danger, savePriority))
	}
	if s.muted {
		items = append(items, note("sound off", widget.Warning, soundPriority))
	} else if s.noDevice {
		items = append(items, note("no sound", widget.Warning, soundPriority))
	}
	if size, lossy := p.stage.display.Hint(); lossy {
		around := image.Pt(width-picture.X, 1)
		size = size.Add(around)
		items = append(items, note(fmt.Sprintf("best at %dx%d", size.X, size.Y), widget.Text, sizePriority))
	}
	return items
}

func (p *Player) keyHints(s state) []widget.StatusItem {
	if s.paused || s.over {
		return []widget.StatusItem{widget.KeyHint("↑↓", "select", playPriority), widget.KeyHint("Enter", "choose", menuPriority)}
	}
	b := p.game.Settings.Bindings
	pad := b.Label(0, console.Left|console.Right|console.Up|console.Down) + " " + b.Label(0, console.A) + " " + b.Label(0, console.B)
	return []widget.StatusItem{widget.KeyHint(pad, "play", playPriority), widget.KeyHint(b.CommandLabel(keys.Menu), "menu", menuPriority)}
}

// displayHint names the display mode. It makes way for all else until its key has been used.
func (p *Player) displayHint() widget.StatusItem {
	display, priority := p.stage.display, displayPriority
	if p.cycled {
		priority = cycledPriority
	}
	name := display.Mode.String()
	if display.Mode == video.Auto {
		name += " (" + display.Shown().String() + ")"
	}
	return widget.KeyHint(p.game.Settings.Bindings.CommandLabel(keys.Display), name, priority)
}
