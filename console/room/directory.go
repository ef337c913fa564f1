package room

import (
	"errors"
	"sync"

	"tty8/console/room/secret"
)

// Why a person is not let in.
var (
	ErrNoRoom = errors.New("no game has that code: it may have ended")
	ErrFull   = errors.New("that game has four players already, but the same code lets you watch")
)

// Codes are the two ways into a room.
type Codes struct{ Join, Watch string }

// A Directory finds a server's rooms by their codes, and has them drop frames before ticks when
// the server is busy. Its zero value is empty and ready.
type Directory struct {
	load load

	mu    sync.Mutex
	doors map[string]door
}

type door struct {
	room  *Room
	plays bool
}

// List gives a room its codes, which work until it closes. It must not have been run yet.
func (d *Directory) List(r *Room) {
	r.load = &d.load
	codes := Codes{Join: secret.New(), Watch: secret.New()}
	r.update(func(s *State) { s.Codes, r.unlist = codes, func() { d.unlist(codes) } })
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.doors == nil {
		d.doors = map[string]door{}
	}
	d.doors[codes.Join], d.doors[codes.Watch] = door{r, true}, door{r, false}
}

func (d *Directory) unlist(codes Codes) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.doors, codes.Join)
	delete(d.doors, codes.Watch)
}

// Join seats a person as the next player, or as a watcher if that is all that the code allows.
func (d *Directory) Join(code string, person Person) (*Seat, error) {
	return d.enter(code, person, true)
}

// Watch seats a person as a watcher, by either code.
func (d *Directory) Watch(code string, person Person) (*Seat, error) {
	return d.enter(code, person, false)
}

// Has reports whether a room has a code, so that a wrong one can be refused before a screen is taken over.
func (d *Directory) Has(code string) bool { return d.door(code).room != nil }

func (d *Directory) enter(code string, person Person, plays bool) (*Seat, error) {
	door := d.door(code)
	if door.room == nil {
		return nil, ErrNoRoom
	}
	return door.room.admit(person, plays && door.plays)
}

func (d *Directory) door(code string) door {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.doors[secret.Clean(code)]
}
