package room

import (
	"context"
	"slices"
	"sync"
)

// A Group runs a server's rooms, which may outlast their hosts' connections. Its zero value is empty and ready.
type Group struct {
	running sync.WaitGroup

	mu    sync.Mutex
	rooms []*Room // the oldest first
}

// Go runs a room until it closes, and then calls done.
func (g *Group) Go(r *Room, done func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.rooms = append(g.rooms, r)
	g.running.Go(func() {
		r.guarded(func() { r.Run(context.Background()) })
		g.mu.Lock()
		g.rooms = slices.DeleteFunc(g.rooms, func(other *Room) bool { return other == r })
		g.mu.Unlock()
		r.guarded(done)
	})
}

// Rooms returns the rooms, the oldest first.
func (g *Group) Rooms() []*Room {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.rooms)
}

// Places returns where the person with an ID has a pad, the newest room first. A game of theirs that is
// not among them is in its store by then.
func (g *Group) Places(id string) (places []Place) {
	for _, r := range slices.Backward(g.Rooms()) {
		if place, ok := r.placeOf(id); ok && r.State().Closed {
			<-r.closed
		} else if ok {
			places = append(places, place)
		}
	}
	return places
}

func (r *Room) placeOf(id string) (place Place, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range r.seats {
		playing := s.pad != noPad && (!s.IsHost() || r.config.Journal != nil) // and not, say, viewing a recording
		if playing && id != "" && s.person.ID == id && (!ok || s.absent()) {
			place, ok = Place{r, s.pad, s.absent()}, true
		}
	}
	return place, ok
}

// Close closes every room, keeping its journal, and waits for them all.
func (g *Group) Close() {
	for _, r := range g.Rooms() {
		r.Interrupt()
	}
	g.running.Wait()
}
