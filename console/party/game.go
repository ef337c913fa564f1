package party

import (
	"slices"

	"tty8/console/room"
)

// Access says what people outside a game's party may do.
type Access uint8

// The kinds of access. Each allows all that the one before it does.
const (
	Private Access = iota
	Watchable
	Joinable
)

type game struct {
	room   *room.Room // nil once it has closed
	party  Codes
	hostID string
	access Access
}

// A Ticket is permission to enter a room.
type Ticket struct {
	Room  *room.Room
	Plays bool
}

// accessTo returns what the member may do in a game, which may be nil.
func (m *Member) accessTo(g *game) Access {
	switch {
	case g == nil || g.room == nil:
		return Private
	case g.party != m.party:
		return g.access
	case m.plays:
		return Joinable
	}
	return max(g.access, Watchable)
}

func (d *Directory) find(r *room.Room) *game {
	if i := slices.IndexFunc(d.games, func(g *game) bool { return g.room == r }); i >= 0 {
		return d.games[i]
	}
	return nil
}

// Host makes a new room a private game of the member's party, and the next game of the others in it.
// A member who was invited only to watch leaves the party first.
func (m *Member) Host(r *room.Room) {
	d := m.directory
	defer d.lock()()
	if !m.plays {
		m.moveTo(newCodes(), true)
	}
	g := &game{room: r, party: m.party, hostID: m.ID}
	d.games, m.seated, m.next = append(d.games, g), g, nil
	for _, other := range d.members {
		// The host's other terminals are in the party without having asked to be.
		if other != m && other.party == m.party && (other.ID != m.ID || other.invited) {
			other.next = g
		}
	}
	d.notifyAll()
}

// HostedBy returns the rooms of the person with an ID, who need not be connected.
func (d *Directory) HostedBy(id string) (rooms []*room.Room) {
	defer d.lock()()
	for _, g := range d.games {
		if g.hostID == id {
			rooms = append(rooms, g.room)
		}
	}
	return rooms
}

// Sit notes the room that the member is in, or nil for none.
func (m *Member) Sit(r *room.Room) {
	defer m.directory.lock()()
	m.seated = m.directory.find(r)
	if m.next == m.seated {
		m.next = nil
	}
	m.directory.notifyAll()
}

// HasNext reports whether the party has begun a game that the member has yet to enter.
func (m *Member) HasNext() bool {
	defer m.directory.lock()()
	return m.accessTo(m.next) != Private
}

// TakeNext returns the ticket for that game, once.
func (m *Member) TakeNext() (ticket Ticket, ok bool) {
	defer m.directory.lock()()
	g := m.next
	m.next = nil
	if m.accessTo(g) == Private {
		return Ticket{}, false
	}
	return Ticket{g.room, m.plays && m.accessTo(g) == Joinable}, true
}

// Admitted reports whether a ticket still holds. A room that has closed turns nobody out.
func (m *Member) Admitted(ticket Ticket) bool {
	defer m.directory.lock()()
	g := m.directory.find(ticket.Room)
	access := m.accessTo(g)
	return g == nil || access == Joinable || access == Watchable && !ticket.Plays
}

// Visiting reports whether the member is in another party's game.
func (m *Member) Visiting() bool {
	m.directory.mu.Lock()
	defer m.directory.mu.Unlock()
	return m.seated != nil && m.seated.party != m.party
}

// Access returns that of the game which the member is in.
func (m *Member) Access() Access {
	m.directory.mu.Lock()
	defer m.directory.mu.Unlock()
	if m.seated == nil {
		return Private
	}
	return m.seated.access
}

// SetAccess opens or closes the game that the member hosts.
func (m *Member) SetAccess(access Access) {
	defer m.directory.lock()()
	if g := m.seated; g != nil && g.hostID == m.ID {
		g.access = access
		m.directory.notifyAll()
	}
}
