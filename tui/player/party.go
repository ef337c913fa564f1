package player

import (
	"tty8/console/party"
	"tty8/console/room"
	"tty8/tui/people"
	"tty8/tui/widget"
)

// Join returns a guest in the room of a ticket. The config must be Online. The errors are
// [room.ErrNoRoom] and [room.ErrFull].
func Join(config Config, ticket party.Ticket) (*Player, error) {
	if !config.Online.Party.Admitted(ticket) {
		return nil, room.ErrNoRoom
	}
	p := newPlayer(config)
	seat, err := ticket.Room.Admit(p.person(), ticket.Plays)
	if err != nil {
		return nil, err
	}
	p.setSeat(seat)
	return p, nil
}

// IsHost reports whether the game is the person's own.
func (p *Player) IsHost() bool { return p.seat.IsHost() }

// Plays reports whether the person has a pad.
func (p *Player) Plays() bool {
	_, plays := p.seat.Pad()
	return plays
}

// WantsLobby reports whether the person left to choose another game.
func (p *Player) WantsLobby() bool { return p.sharing.wantsLobby }

// noteRoom tells the person's party which room they are in, or nil for none.
func (p *Player) noteRoom(r *room.Room) {
	if p.config.Online != nil {
		p.config.Online.Party.Sit(r)
	}
}

func (p *Player) openPartyPage() {
	member := p.config.Online.Party
	p.setPage(partyPage)
	p.sharing.party = &people.Page{
		Member: member, Hosting: p.seat.IsHost(), Commands: p.shellCommands, More: p.soundPlayerItems,
		Close:   func() { p.setPage(pausePage) },
		Renamed: func() { p.seat.Rename(member.Name()) },
	}
}

func (p *Player) lobbyItem() widget.MenuItem {
	return widget.MenuItem{Label: "Choose a game", Shortcut: 'c', Do: func() { p.sharing.wantsLobby, p.done = true, true }}
}

// hostLeftText says why the game is over, and what comes next.
func (p *Player) hostLeftText(s room.State) string {
	text := shortName(s.Players[0]) + ", its host, has left."
	if !p.config.Online.Party.Visiting() {
		text += "\nStay here to follow your party into its next game."
	}
	return text
}

// accessItems reminds everyone in a game that it is open, until it ends.
func (p *Player) accessItems(s room.State) []widget.StatusItem {
	if s.Over || p.config.Online == nil || p.config.Online.Party.Access() == party.Private {
		return nil
	}
	return []widget.StatusItem{statusText("open game", widget.Warning, rolePriority)}
}
