package player

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"tty8/carts"
	"tty8/console"
)

// A game ticks a cart on its own goroutine. Its lock is never held while the cart runs or the
// terminal is written to, so neither can hold up the other.
type game struct {
	Config
	input   func(console.Devices) console.Input
	wake    chan struct{} // the state has been changed from outside
	changed chan struct{} // there is something new to show

	mu    sync.Mutex
	state state
	frame console.Frame // the newest
	saves map[string]console.Save
	log   logTail
}

// state is what a game is doing.
type state struct {
	cart      *carts.Cart
	devices   console.Devices // that the cart reads
	starting  bool            // the cart is to be started, or started over
	paused    bool
	muted     bool
	noDevice  bool
	closed    bool
	over      bool  // the cart has ended or failed
	failure   error // why, if it failed
	saveErr   error // why progress could not be written
	reloadErr error // why the cart's latest version is not the one running
}

func (s *state) restart() { s.starting, s.paused, s.over, s.failure = true, false, false, nil }

// looksLike reports whether two states of one run need the same panel, status line and mouse.
func (s state) looksLike(other state) bool {
	return s.over == other.over && s.devices == other.devices && s.noDevice == other.noDevice && (s.saveErr == nil) == (other.saveErr == nil)
}

func newGame(config Config, input func(console.Devices) console.Input) *game {
	g := &game{
		Config:  config,
		input:   input,
		wake:    make(chan struct{}, 1),
		changed: make(chan struct{}, 1),
		state:   state{cart: config.Cart, starting: true, muted: config.Muted},
		saves:   map[string]console.Save{},
	}
	maps.Copy(g.saves, config.Saves)
	return g
}

func (g *game) run(ctx context.Context) {
	defer g.Runner.Close()
	var clock Clock
	for ctx.Err() == nil {
		switch state := g.current(); {
		case state.closed:
			return
		case state.starting:
			g.accept(g.Runner.Start(g.setup()))
			clock.Reset()
		case state.paused || state.over:
			select {
			case <-g.wake:
			case <-ctx.Done():
			}
			clock.Reset()
		default:
			g.accept(g.Runner.Tick(g.input(state.devices)))
			time.Sleep(clock.Advance())
		}
	}
}

// setup takes up the request to start. The progress is our own copy: the store may be behind.
func (g *game) setup() console.Setup {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.state.starting = false
	return console.Setup{Cart: g.state.cart, Seed: g.Seed(), Saves: maps.Clone(g.saves)}
}

// accept passes on what the cart has produced.
func (g *game) accept(out *console.Output, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.state.closed {
		return
	}
	before, moved := g.state, !SamePicture(&g.frame, &out.Frame)
	g.frame.CopyFrom(&out.Frame)
	g.state.devices = out.Devices
	g.log.add(out.Log)
	g.keep(out.Saves)
	if !g.state.muted && len(out.Samples) > 0 {
		g.Sound.Play(out.Samples)
		g.state.noDevice = g.Sound.DeviceMissing()
	}
	if !g.state.starting { // or this run has been given up already
		g.state.over, g.state.failure = out.Ended || err != nil, err
	}
	if moved || !g.state.looksLike(before) {
		notify(g.changed)
	}
}

// SamePicture reports whether two frames look alike.
func SamePicture(a, b *console.Frame) bool {
	return a.Width == b.Width && bytes.Equal(a.Pixels, b.Pixels) && slices.EqualFunc(a.Palettes, b.Palettes, slices.Equal)
}

func (g *game) keep(progress map[string][]byte) {
	for id, data := range progress {
		g.saves[id] = console.Save{Data: slices.Clone(data)}
	}
	// Even with nothing to put, this is how we learn what became of the last write.
	g.state.saveErr = g.Store.Put(progress)
}

func (g *game) current() state {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state
}

func (g *game) update(change func(*state)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change(&g.state)
	notify(g.wake)
}

func (g *game) copyFrame(frame *console.Frame) {
	g.mu.Lock()
	defer g.mu.Unlock()
	frame.CopyFrom(&g.frame)
}

func (g *game) logLines() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.log.lines()
}

// notify leaves a signal on a channel with room for one, unless one is waiting there.
func notify(signal chan<- struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
