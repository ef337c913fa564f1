// Package player is a running cart in a rectangle: its clock, its keys and its menus.
//
// The cart ticks on the goroutine that calls [Player.Run]. Everything else belongs to the
// goroutine that draws, which takes the newest frame whenever it is ready for one.
package player

import (
	"context"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/config"
	"tty8/tui/keys"
	"tty8/tui/term"
	"tty8/tui/widget"
)

// Config is what a player needs. Only Saves and Muted may be left out.
type Config struct {
	Terminal *term.Terminal
	Settings *config.Settings // updated as the person plays
	Runner   console.Runner   // closed when Run ends
	Cart     *carts.Cart
	Seed     func() int64            // for each start and restart
	Saves    map[string]console.Save // the progress so far
	Store    Store
	Sound    Sound
	Muted    bool
}

// A Store keeps progress. Put must not block; its error is that of the last write.
type Store interface {
	Put(progress map[string][]byte) error
}

// NoStore is a store that keeps nothing.
type NoStore struct{}

// Put drops progress.
func (NoStore) Put(map[string][]byte) error { return nil }

// Sound is where samples go. Play must not block, or keep the slice.
type Sound interface {
	Play([]console.Sample)
	// DeviceMissing reports whether there has turned out to be nothing to play on.
	DeviceMissing() bool
}

// A Player is a view of one cart.
type Player struct {
	game  *game
	stage *Stage
	frame console.Frame

	pauseMenu, overMenu widget.Menu
	suited              *carts.Cart // the last whose style of keys was taken up
	cycled              bool        // the display key has been pressed
	mouseOn             bool
	done                bool
}

// New returns a player whose cart starts when [Player.Run] is called.
func New(config Config) *Player {
	stage := NewStage(config.Terminal, config.Settings)
	stage.Suit(config.Cart)
	return &Player{game: newGame(config, stage.Input), stage: stage, suited: config.Cart}
}

// Run ticks the cart until ctx ends or the player is closed.
func (p *Player) Run(ctx context.Context) { p.game.run(ctx) }

// Close stops the cart, and returns the error that had stopped it already, if any.
// It does not wait for a tick in progress, whose output is dropped.
func (p *Player) Close() error {
	p.game.update(func(s *state) { s.closed = true })
	return p.game.current().failure
}

// Reload starts a new version of the cart. Given an error instead, it shows that and leaves the
// old version running. It may be called from any goroutine.
func (p *Player) Reload(cart *carts.Cart, err error) {
	p.game.update(func(s *state) {
		if s.reloadErr = err; err == nil && !cart.Equal(s.cart) {
			s.cart = cart
			s.restart()
		}
	})
	notify(p.game.changed)
}

// Log returns the last lines that the cart logged. They may hold any bytes at all.
func (p *Player) Log() []string { return p.game.logLines() }

// Stage returns where the cart is shown.
func (p *Player) Stage() *Stage { return p.stage }

// Changed delivers when there is something new to draw.
func (p *Player) Changed() <-chan struct{} { return p.game.changed }

// Handle reacts to an event, and reports whether the person has quit.
func (p *Player) Handle(event tcell.Event) (done bool) {
	menu := p.menu(p.game.current())
	key, isKey := event.(term.KeyEvent)
	pressed := isKey && key.Action == term.Press
	command := p.game.Settings.Bindings.Command(key.Key)
	switch {
	case pressed && key.Code == tcell.KeyCtrlC:
		p.quit()
	case pressed && key.Code == tcell.KeyCtrlZ:
		p.pause()
		p.game.Terminal.Suspend()
	case pressed && command == keys.Display:
		p.cycleDisplay()
	case menu == nil && pressed && command == keys.Menu:
		p.pause()
	case menu == nil:
		p.stage.Handle(event)
	case isKey && key.Action == term.Release: // of a key that was down when the cart stopped
		p.stage.Handle(event)
	case !pressed:
	case key.Code == tcell.KeyEscape, command == keys.Menu && key.Code != tcell.KeyEnter:
		p.resume()
	default:
		menu.Press(key.Key)
	}
	return p.done
}

// Draw shows the picture, any menu over it, and a status line below.
func (p *Player) Draw(canvas widget.Canvas) {
	size := canvas.Size()
	p.DrawIn(canvas.Part(0, 0, size.X, size.Y-1), canvas.Row(size.Y-1))
}

// DrawIn is Draw with a place for each part.
func (p *Player) DrawIn(picture, status widget.Canvas) {
	state := p.game.current()
	if state.cart != p.suited {
		p.suited = state.cart
		p.stage.Suit(state.cart)
	}
	p.claimMouse(picture.Screen, state.devices&console.MouseDevice != 0)
	p.game.copyFrame(&p.frame)
	panel := p.panel(state, picture)
	p.stage.Draw(picture, &p.frame, panel != nil)
	if panel != nil {
		panel.Draw(picture)
	}
	status.Status(p.status(state, status.Size().X, picture.Size()))
}

// claimMouse leaves the mouse to the terminal, for selecting text, unless the cart wants it.
func (p *Player) claimMouse(screen tcell.Screen, wanted bool) {
	if wanted == p.mouseOn {
		return
	}
	if p.mouseOn = wanted; wanted {
		screen.EnableMouse()
	} else {
		screen.DisableMouse()
	}
}

func (p *Player) pause() {
	p.pauseMenu = widget.Menu{}
	p.stage.ReleaseAll()
	p.game.update(func(s *state) { s.paused = true })
}

func (p *Player) resume() { p.game.update(func(s *state) { s.paused = false }) }

func (p *Player) restart() {
	p.stage.ReleaseAll()
	p.overMenu = widget.Menu{}
	p.game.update((*state).restart)
}

func (p *Player) cycleDisplay() {
	p.cycled = true
	p.stage.CycleDisplay()
}

func (p *Player) toggleSound() { p.game.update(func(s *state) { s.muted = !s.muted }) }

func (p *Player) quit() { p.done = true }
