package player

import (
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/term"
)

// A pad carries one person's keys from the view's goroutine to the game's.
type pad struct {
	mu     sync.Mutex
	holder holder
}

func (p *pad) key(event term.KeyEvent) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if button := buttonFor(event.Key); button != 0 {
		p.holder.key(button, event.Action, event.Time)
	}
}

func (p *pad) releaseAll() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.holder.releaseAll()
}

// input returns what is held for the tick that starts now.
func (p *pad) input() console.Input {
	p.mu.Lock()
	defer p.mu.Unlock()
	var input console.Input
	input.Pads[0] = p.holder.tick(time.Now())
	return input
}

// buttonFor returns the first pad's button on a key, or none.
func buttonFor(key term.Key) console.Buttons {
	switch letter := key.Letter(); {
	case key.Code == tcell.KeyLeft, letter == 'a':
		return console.Left
	case key.Code == tcell.KeyRight, letter == 'd':
		return console.Right
	case key.Code == tcell.KeyUp, letter == 'w':
		return console.Up
	case key.Code == tcell.KeyDown, letter == 's':
		return console.Down
	case letter == 'z', letter == 'c', letter == ' ':
		return console.A
	case letter == 'x', letter == 'v':
		return console.B
	}
	return 0
}
