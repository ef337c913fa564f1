package session

import (
	"sync"

	"tty8/console"
)

// A soundPool lends the same sounds to one game or editor after another. A sound lasts as long as
// its speaker, so a long visit would otherwise mix ever more of them.
type soundPool struct {
	newSound func() console.SoundSink

	mu     sync.Mutex
	sounds []console.SoundSink
	lent   int
}

func (p *soundPool) lend() console.SoundSink {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lent++; p.lent > len(p.sounds) {
		p.sounds = append(p.sounds, p.newSound())
	}
	return p.sounds[p.lent-1]
}

func (p *soundPool) takeBack() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lent = 0
}
