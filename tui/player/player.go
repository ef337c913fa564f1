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
	"tty8/tui/term"
	"tty8/tui/video"
	"tty8/tui/widget"
)

// Config is what a player needs. Only Saves and Muted may be left out.
type Config struct {
	Runner console.Runner // closed when Run ends
	Cart   *carts.Cart
	Seed   func() int64            // for each start and restart
	Saves  map[string]console.Save // the progress so far
	Store  Store
	Sound  Sound
	Muted  bool
}

// A Store keeps progress. Put must not block; its error is that of the last write.
type Store interface {
	Put(progress map[string][]byte) error
}

// Sound is where samples go. Play must not block, or keep the slice.
type Sound interface {
	Play([]console.Sample)
	// DeviceMissing reports whether there has turned out to be nothing to play on.
	DeviceMissing() bool
}

// A Player is a view of one cart.
type Player struct {
	game *game
	pad  pad

	frame   console.Frame
	grid    video.Grid
	painter video.Painter

	pauseMenu, overMenu widget.Menu
	done                bool
}

// New returns a player whose cart starts when [Player.Run] is called.
func New(config Config) *Player {
	p := &Player{pad: pad{holder: newHolder()}}
	p.game = newGame(config, p.pad.input)
	return p
}

// Run ticks the cart until ctx ends or the player is closed.
func (p *Player) Run(ctx context.Context) { p.game.run(ctx) }

// Close stops the cart, and returns the error that had stopped it already, if any.
// It does not wait for a tick in progress, whose output is dropped.
func (p *Player) Close() error {
	p.game.update(func(s *state) { s.closed = true })
	return p.game.current().failure
}

// Log returns the last lines that the cart logged. They may hold any bytes at all.
func (p *Player) Log() []string { return p.game.logLines() }

// Changed delivers when there is something new to draw.
func (p *Player) Changed() <-chan struct{} { return p.game.changed }

// Handle reacts to a key, and reports whether the person has quit.
func (p *Player) Handle(event tcell.Event) (done bool) {
	key, ok := event.(term.KeyEvent)
	if !ok {
		return false
	}
	state := p.game.current()
	menu := p.menu(state)
	switch {
	case key.Code == tcell.KeyCtrlC:
		p.quit()
	case menu == nil && key.Action == term.Press && (key.Code == tcell.KeyEnter || key.Code == tcell.KeyEscape):
		p.pause()
	case menu == nil:
		p.pad.key(key)
	case key.Action != term.Press:
	case key.Code == tcell.KeyEscape:
		p.resume()
	default:
		menu.Press(key.Key)
	}
	return p.done
}

// Draw shows the picture, any menu over it, and a status line below.
func (p *Player) Draw(canvas widget.Canvas) {
	state := p.game.current()
	p.game.copyFrame(&p.frame)
	size := canvas.Size()
	stage := canvas.Part(0, 0, size.X, size.Y-1)
	panel := p.panel(state, stage)

	backdrop := console.Color(widget.Backdrop.Hex())
	p.grid.Render(&p.frame, stage.Size(), backdrop)
	if panel != nil {
		p.grid.Dim(backdrop)
	}
	p.painter.Paint(stage.Screen, stage.Area.Min, &p.grid)
	if panel != nil {
		panel.Draw(stage)
	}
	canvas.Row(size.Y - 1).Status(p.status(state, size))
}

func (p *Player) pause() {
	p.pauseMenu = widget.Menu{}
	p.game.update(func(s *state) { s.paused = true })
}

func (p *Player) resume() {
	p.pad.releaseAll()
	p.game.update(func(s *state) { s.paused = false })
}

func (p *Player) restart() {
	p.pad.releaseAll()
	p.overMenu = widget.Menu{}
	p.game.update(func(s *state) { s.starting, s.paused, s.over, s.failure = true, false, false, nil })
}

func (p *Player) toggleSound() { p.game.update(func(s *state) { s.muted = !s.muted }) }

func (p *Player) quit() { p.done = true }
