package player

import (
	"github.com/gdamore/tcell/v2"

	"tty8/tui/keys"
	"tty8/tui/term"
)

// Forwards reports whether an event is a key that only the cart will react to. A held key repeats as
// often as frames come, so drawing for each would double the work.
func (p *Player) Forwards(event tcell.Event) bool {
	key, isKey := event.(term.KeyEvent)
	if !isKey || key.Code == tcell.KeyCtrlC || key.Code == tcell.KeyCtrlZ || p.page != noPage || p.stage.trial.active {
		return false
	}
	presses := p.stage.keyboard.GuessedPresses()
	changesHints := p.stage.Guesses() && (presses == 0 || presses == aidPresses)
	return !changesHints && p.config.Settings.Bindings.Command(key.Key) == keys.NoCommand
}
