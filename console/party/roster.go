package party

import (
	"slices"

	"tty8/carts"
)

// Slots is how many games at a time have a number.
const Slots = 9

// A Roster is what one member may know of the others.
type Roster struct {
	Others []Person // each once, in order of arrival
	Games  []Game   // that the member may enter, those with numbers first
}

// A Person is someone who is connected.
type Person struct {
	Name    string
	InParty bool
	Doing   Doing
}

// Doing is as much as others may know of what a person does. Of their connections, the greatest counts.
type Doing uint8

// The things that a person may be doing.
const (
	Browsing Doing = iota
	Editing
	Playing
)

// SetEditing notes whether the member is in the editor.
func (m *Member) SetEditing(editing bool) {
	defer m.directory.lock()()
	m.editing = editing
}

func (m *Member) doing() Doing {
	switch {
	case m.seated != nil && m.seated.room != nil:
		return Playing
	case m.editing:
		return Editing
	}
	return Browsing
}

// A Game is one that a member may enter.
type Game struct {
	Ticket   Ticket // It plays if that is allowed and a pad is free.
	Number   int    // from 1 to Slots, or 0 for none. It stays the same for as long as the game is listed
	Cart     *carts.Cart
	Players  []string
	Watchers int
}

// Roster returns who is here, and which games the member may enter.
func (m *Member) Roster() Roster {
	defer m.directory.lock()()
	return Roster{m.others(), m.games()}
}

func (m *Member) others() (people []Person) {
	index := map[string]int{}
	for _, other := range m.directory.members {
		if !other.present() || other.ID == m.ID {
			continue
		}
		if _, listed := index[other.ID]; !listed {
			index[other.ID] = len(people)
			people = append(people, Person{Name: other.Name()})
		}
		p := &people[index[other.ID]]
		p.InParty = p.InParty || other.party == m.party
		p.Doing = max(p.Doing, other.doing())
	}
	return people
}

func (m *Member) games() (games []Game) {
	for i, g := range m.slots {
		if m.accessTo(g) == Private {
			m.slots[i] = nil
		}
	}
	var unnumbered []Game
	for _, g := range m.directory.games {
		if m.accessTo(g) == Private || slices.Contains(m.slots[:], g) {
			continue
		}
		if free := slices.Index(m.slots[:], nil); free >= 0 {
			m.slots[free] = g
		} else {
			unnumbered = append(unnumbered, m.describe(g, 0))
		}
	}
	for i, g := range m.slots {
		if g != nil {
			games = append(games, m.describe(g, i+1))
		}
	}
	return append(games, unnumbered...)
}

func (m *Member) describe(g *game, number int) Game {
	state := g.room.State()
	players := slices.DeleteFunc(slices.Clone(state.Players[:]), func(name string) bool { return name == "" })
	return Game{
		Ticket: Ticket{g.room, m.accessTo(g) == Joinable && len(players) < len(state.Players)},
		Number: number, Cart: state.Cart, Players: players, Watchers: state.Watchers,
	}
}

// Equal reports whether two rosters say the same.
func (r Roster) Equal(other Roster) bool {
	return slices.Equal(r.Others, other.Others) && slices.EqualFunc(r.Games, other.Games, func(a, b Game) bool {
		return a.Ticket == b.Ticket && a.Number == b.Number && a.Watchers == b.Watchers && slices.Equal(a.Players, b.Players)
	})
}
