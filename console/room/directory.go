package room

import (
	"errors"
	"sync"

	"tty8/console/room/secret"
)

// Errors of joining a room.
var (
	ErrNoRoom = errors.New("no game has that code: it may have ended")
	ErrFull   = errors.New("that game has four players already, but the same code lets you watch")
)

// Codes are the secrets for playing in a room and for watching it.
type Codes struct{ Join, Watch string }

// A Directory finds a server's rooms by their codes, and has them drop frames before ticks when
// the server is busy. Its zero value is empty and ready.
type Directory struct {
	load load

	mu    sync.Mutex
	codes map[string]codeTarget
}

// A codeTarget is the room that a code opens, and whether the code allows playing.
type codeTarget struct {
	room  *Room
	plays bool
}

// Register gives a room its codes, which work until it closes. It must not have been run yet.
func (d *Directory) Register(r *Room) {
	r.load = &d.load
	codes := Codes{Join: secret.New(), Watch: secret.New()}
	r.update(func(s *State) { s.Codes, r.unregister = codes, func() { d.unregister(codes) } })
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.codes == nil {
		d.codes = map[string]codeTarget{}
	}
	d.codes[codes.Join], d.codes[codes.Watch] = codeTarget{r, true}, codeTarget{r, false}
}

func (d *Directory) unregister(codes Codes) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.codes, codes.Join)
	delete(d.codes, codes.Watch)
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
func (d *Directory) Has(code string) bool { return d.lookUp(code).room != nil }

func (d *Directory) enter(code string, person Person, plays bool) (*Seat, error) {
	target := d.lookUp(code)
	if target.room == nil {
		return nil, ErrNoRoom
	}
	return target.room.admit(person, plays && target.plays)
}

func (d *Directory) lookUp(code string) codeTarget {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.codes[secret.Clean(code)]
}
