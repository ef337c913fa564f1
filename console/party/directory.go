// Package party decides who on a server may enter which game, and says who is there.
//
// Everyone is in a party, at first alone. A party has the codes that invite others, and its members
// follow each other from game to game. Nobody else can enter a game, or learn what it is, until its host opens it.
package party

import (
	"errors"
	"slices"
	"sync"
	"time"

	"tty8/console/room"
	"tty8/console/room/secret"
)

// Grace is how long someone who has disconnected stays in their party, and so keeps its codes working.
// The host of a game stays for as long as it runs, as their seat is held that long.
const Grace = 15 * time.Minute

// ErrNoParty is the error for a wrong code.
var ErrNoParty = errors.New("no game has that code: its party may have ended")

// Codes are the secrets for playing with a party and for watching it.
type Codes struct{ Join, Watch string }

func newCodes() Codes { return Codes{Join: secret.New(), Watch: secret.New()} }

// A Directory holds a server's parties and games. Its zero value is empty and ready.
type Directory struct {
	load room.Load

	mu      sync.Mutex // guards every Member and game too. It is taken before a room's lock
	members []*Member  // in order of arrival, including those who have left but are still in their party
	games   []*game    // the oldest first
}

// A Profile is who a member is. Name must not block.
type Profile struct {
	ID     string // the same for all of a person's connections
	Name   func() string
	Rename func(string) error
}

// Enter adds a connection, in the party that its person was last in. Call [Member.Exit] afterwards.
func (d *Directory) Enter(profile Profile) *Member {
	defer d.lock()()
	m := &Member{Profile: profile, directory: d, changed: make(chan struct{})}
	party, plays := newCodes(), true
	for _, other := range d.members {
		if other.ID == m.ID {
			party, plays = other.party, other.plays
		}
	}
	m.moveTo(party, plays)
	d.members = append(d.members, m)
	return m
}

// Has reports whether a party has a code, so that a wrong one can be refused before a screen is taken over.
func (d *Directory) Has(code string) bool {
	defer d.lock()()
	_, _, err := d.lookUp(code)
	return err == nil
}

func (d *Directory) lookUp(code string) (party Codes, plays bool, err error) {
	code = secret.Clean(code)
	for _, m := range d.members {
		if plays := secret.Equal(code, m.party.Join); plays || secret.Equal(code, m.party.Watch) {
			return m.party, plays, nil
		}
	}
	return Codes{}, false, ErrNoParty
}

// lock takes the lock, and forgets the members and games that have ended.
func (d *Directory) lock() (unlock func()) {
	d.mu.Lock()
	d.games = slices.DeleteFunc(d.games, func(g *game) bool {
		if g.room.State().Closed {
			g.room = nil // Members may point to the game for a while, and must not keep its frames in memory.
		}
		return g.room == nil
	})
	d.members = slices.DeleteFunc(d.members, func(m *Member) bool {
		return !m.present() && time.Since(m.left) > Grace && !m.hostsGame()
	})
	return d.mu.Unlock
}

// notifyAll signals every member's [Member.Changed].
func (d *Directory) notifyAll() {
	for _, m := range d.members {
		close(m.changed)
		m.changed = make(chan struct{})
	}
}
