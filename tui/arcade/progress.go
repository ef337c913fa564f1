package arcade

import (
	"errors"
	"sync"

	"tty8/console/saves"
	"tty8/tui/arcade/datadir"
)

// progress holds the save stores that one session has open, by the owner of the carts.
type progress struct {
	person *datadir.Person

	mu   sync.Mutex
	open map[string]*saves.Store
}

func (p *progress) of(owner string) *saves.Store {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.open[owner] == nil {
		p.open[owner] = p.person.Progress(owner)
	}
	return p.open[owner]
}

// flush writes any pending saves.
func (p *progress) flush() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range p.open {
		err = errors.Join(err, s.Flush())
	}
	return err
}
