package datadir

import "tty8/console/suspend"

// Games returns the person's unfinished games. They get none of the allowance beyond the quota, so
// they can never crowd out saves or unsaved work.
func (p *Person) Games() *suspend.Store {
	games := p.Store("games")
	games.kind = requested
	return suspend.NewStore(games)
}

// Retain counts a game that may outlast its session as one more session. Call [Person.Leave] afterwards.
func (p *Person) Retain() {
	p.data.mu.Lock()
	defer p.data.mu.Unlock()
	p.sessions++
}
