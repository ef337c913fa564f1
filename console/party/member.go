package party

import (
	"slices"
	"time"

	"tty8/console/room"
)

// A Member is one connection's place in a party.
type Member struct {
	Profile
	directory *Directory

	party   Codes // which identify it
	plays   bool  // and does not only watch
	invited bool  // came in by a code
	editing bool
	left    time.Time
	seated  *game
	next    *game // the game to follow the party into
	slots   [Slots]*game
	changed chan struct{}
}

func (m *Member) present() bool { return m.left.IsZero() }

func (m *Member) hostsGame() bool {
	return slices.ContainsFunc(m.directory.games, func(g *game) bool { return g.hostID == m.ID })
}

// Exit ends the connection. The person stays in the party for [Grace].
func (m *Member) Exit() {
	defer m.directory.lock()()
	m.dropEarlierVisits()
	m.Profile = Profile{ID: m.ID} // The functions would keep the connection in memory.
	m.left, m.seated, m.next = time.Now(), nil, nil
}

// Changed is closed when [Member.HasNext] or [Member.Admitted] may have a new answer.
func (m *Member) Changed() <-chan struct{} {
	m.directory.mu.Lock()
	defer m.directory.mu.Unlock()
	return m.changed
}

// Codes returns the codes that the member may pass on. A watcher does not get the one for playing.
func (m *Member) Codes() Codes {
	m.directory.mu.Lock()
	defer m.directory.mu.Unlock()
	if !m.plays {
		return Codes{Watch: m.party.Watch}
	}
	return m.party
}

// Accept moves the member to the party that has a code, as a player if they wish and the code allows it.
// The party's newest game becomes their next.
func (m *Member) Accept(code string, wishesToPlay bool) error {
	d := m.directory
	defer d.lock()()
	party, plays, err := d.lookUp(code)
	if err != nil {
		return err
	}
	m.moveTo(party, plays && wishesToPlay)
	m.invited = true
	for _, g := range d.games {
		if g.party == party {
			m.next = g
		}
	}
	return nil
}

// LeaveParty puts the member alone in a party with new codes. They take along any game that they host.
func (m *Member) LeaveParty() {
	defer m.directory.lock()()
	m.moveTo(newCodes(), true)
	if g := m.seated; g != nil && g.hostID == m.ID {
		g.party = m.party
	}
	m.directory.notifyAll()
}

func (m *Member) moveTo(party Codes, plays bool) {
	m.party, m.plays, m.invited, m.next = party, plays, false, nil
	m.dropEarlierVisits()
}

func (m *Member) dropEarlierVisits() {
	d := m.directory
	d.members = slices.DeleteFunc(d.members, func(other *Member) bool { return other.ID == m.ID && !other.present() })
}

// Load returns what the rooms of the member's server share.
func (m *Member) Load() *room.Load { return &m.directory.load }
