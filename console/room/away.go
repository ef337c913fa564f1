package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tty8/console"
)

const (
	// HoldTime is how long a seat is held for a player who has been cut off. The host's is held for as
	// long as anyone plays, and for this long after that.
	HoldTime = 5 * time.Minute
	// After a shorter stall than this the player is still at the keys, so the game goes straight on.
	briefStall = 3 * time.Second
)

// ErrMoved is why a seat is lost when its person takes it from another connection.
var ErrMoved = errors.New("your game has moved to another terminal")

// A stall is a time in which no player's link works.
type stall struct {
	since  time.Time // zero while there is none
	paused bool      // it has lasted long enough to pause the game
}

func (s *Seat) held() bool { return !s.heldSince.IsZero() }

// absent reports whether the person cannot play just now. It needs the room's lock.
func (s *Seat) absent() bool { return s.held() || s.person.Stalled != nil && s.person.Stalled() }

func (r *Room) anyPlayer(matches func(*Seat) bool) bool {
	return slices.ContainsFunc(r.seats, func(s *Seat) bool { return s.pad != noPad && matches(s) })
}

// waitsForLink reports whether the next tick must wait, because no player could see it.
func (r *Room) waitsForLink() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.anyPlayer(func(s *Seat) bool { return !s.absent() }):
		r.stall = stall{}
		return false
	case r.stall.paused: // Someone has resumed it, so their link works after all.
		return false
	case r.stall.since.IsZero():
		r.stall.since = time.Now()
	case time.Since(r.stall.since) >= briefStall && !r.seats[0].held():
		r.stall.paused, r.state.Paused = true, true
		r.changed()
	}
	return true
}

// Disconnect is [Seat.Leave] for a person who has been cut off. The game goes on if others are playing,
// and holds the seat. With nobody else in it the room closes, and its journal is kept.
func (s *Seat) Disconnect() {
	if !s.IsHost() && (s.pad == noPad || s.person.ID == "") {
		s.Leave()
		return
	}
	s.Room.update(func(*State) {
		if s.Lost.Err() != nil {
			return
		}
		s.lose(nil)
		// A copy takes its place, so that the room does not keep the connection in memory.
		noInput := func(console.Devices) console.Input { return console.Input{} }
		held := s.replace(Person{ID: s.person.ID, Name: s.person.Name, Input: noInput})
		held.heldSince, held.muted = time.Now(), true
	})
	s.Room.checkSeats()
}

// replace puts a new seat in the place of s, and returns it. It needs the room's lock.
func (s *Seat) replace(person Person) *Seat {
	r := s.Room
	seat := r.newSeat(person, s.pad)
	r.seats[slices.Index(r.seats, s)] = seat
	r.countSeats()
	return seat
}

// checkSeats frees the seats that have been held too long, and runs or closes a room whose host is cut off.
func (r *Room) checkSeats() {
	if r.reviewSeats() {
		r.close(interrupted)
	}
}

func (r *Room) reviewSeats() (deserted bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before, host := r.state, r.seats[0]
	r.seats = slices.DeleteFunc(r.seats, func(s *Seat) bool { return s != host && s.held() && time.Since(s.heldSince) >= HoldTime })
	r.countSeats()
	if host.held() {
		r.state.Paused = !r.anyPlayer(func(s *Seat) bool { return !s.held() })
		if !r.state.Paused {
			host.heldSince = time.Now()
		}
		// A game that is in no journal can be continued only while it runs.
		onlyHere := host.person.ID != "" && !r.state.Over && r.state.JournalErr != nil
		deserted = len(r.seats) == 1 && !onlyHere || time.Since(host.heldSince) >= HoldTime
		r.state.Closed = r.state.Closed || deserted // at once, so that nobody takes a seat meanwhile
	}
	if r.state.Paused != before.Paused || r.state.Away != before.Away || r.state.Players != before.Players {
		r.changed()
	}
	return deserted
}

// takeOver gives a person the seat that they had on another connection. It needs the room's lock.
func (s *Seat) takeOver(person Person) *Seat {
	r := s.Room
	s.lose(ErrMoved)
	seat := s.replace(person)
	if seat.IsHost() && !r.anyPlayer(func(other *Seat) bool { return other != seat && !other.held() }) {
		r.state.Paused = true
	}
	return seat
}

// absentSeat returns the seat that a person has been cut off from, or nil. People without an ID cannot be
// told apart, so any of them is given such a seat. It needs the room's lock.
func (r *Room) absentSeat(id string) *Seat {
	for _, s := range r.seats {
		if s.pad != noPad && s.person.ID == id && (s.held() || id != "" && s.absent()) {
			return s
		}
	}
	return nil
}

// A Place is a pad that a person has in a room, on a connection that may or may not still work.
type Place struct {
	Room *Room
	Pad  int
	Away bool
}

// ID tells the place from any other. A host's is the ID that their game has once it is stored.
func (p Place) ID() string {
	if p.Pad == 0 {
		return p.Room.config.Journal.ID()
	}
	return fmt.Sprintf("%p", p.Room)
}

// Take moves the person to their place. The error is [ErrNoRoom] if they have lost it meanwhile.
func (p Place) Take(person Person) (seat *Seat, err error) {
	err = ErrNoRoom
	p.Room.update(func(state *State) {
		for _, s := range p.Room.seats {
			if !state.Closed && s.pad == p.Pad && s.person.ID == person.ID {
				seat, err = s.takeOver(person), nil
			}
		}
	})
	return seat, err
}

func (r *Room) newSeat(person Person, pad int) *Seat {
	s := &Seat{Room: r, person: person, pad: pad, changed: make(chan struct{}, 1)}
	s.Lost, s.lose = context.WithCancelCause(context.Background())
	return s
}
