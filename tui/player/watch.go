package player

import (
	"strings"

	"tty8/console/room"
	"tty8/tui/widget"
)

// watchState is what a player knows of a cart that is reloaded when it is saved.
type watchState struct {
	on      bool
	reloads int // that have been announced
}

// Watch makes Ctrl+R restart the game, and returns its room, for new versions of the cart. Call it before
// the player is shown.
func (p *Player) Watch() *room.Room {
	p.watch.on = true
	return p.seat.Room
}

// announceReload shows a message once after each reload.
func (p *Player) announceReload(s room.State) {
	if s.Reloads == p.watch.reloads {
		return
	}
	p.watch.reloads = s.Reloads
	message := "Reloaded. Ctrl+R restarts"
	if len(s.Stale) > 0 {
		message = "Reloaded. Until Ctrl+R, these keep their old code: " + shortened(strings.Join(s.Stale, ", "))
	}
	p.toast.show(message, nil, p.seat.Redraw)
}

func (p *Player) watchHints() []widget.StatusItem {
	if !p.watch.on {
		return nil
	}
	return []widget.StatusItem{widget.KeyHint("Ctrl+R", "restart", menuPriority)}
}
