package lobby

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"tty8/console"
	"tty8/console/catalog"
	"tty8/console/identity"
	"tty8/console/notify"
	"tty8/console/scores"
)

const (
	restTime      = 200 * time.Millisecond // that a cart is selected before its preview starts
	idleTime      = time.Minute            // without input, before it stops
	ticksPerFrame = 4
	frameTime     = ticksPerFrame * time.Second / console.TickRate
	restPerWork   = 3 // A heavy cart runs slowly, on at most a quarter of a core.
)

// A preview runs a cart with no input, and drops its sound and whatever it saves.
type preview struct {
	item   catalog.Item
	board  atomic.Pointer[scores.Board] // nil unless the cart has one
	ctx    context.Context
	cancel context.CancelFunc

	mu    sync.Mutex
	frame console.Frame
	err   error
}

// noteInput restarts the idle timer, which stops previews.
func (l *Lobby) noteInput() {
	if l.idle != nil && l.idle.Stop() {
		l.idle.Reset(idleTime)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.attention, l.idle = ctx, time.AfterFunc(idleTime, func() {
		cancel()
		l.notify()
	})
}

// tendPreview runs the selected cart's preview if it is wanted, and stops any other.
func (l *Lobby) tendPreview(wanted bool) {
	item, ok := l.list.current()
	if l.preview != nil && l.preview.item.Entry != item.Entry {
		l.stopPreview()
		l.preview = nil
	}
	switch {
	case !wanted:
		l.stopPreview()
	case ok && item.Problem == nil && (l.preview == nil || l.preview.ctx.Err() != nil):
		l.startPreview(item)
	}
}

func (l *Lobby) startPreview(item catalog.Item) {
	ctx, cancel := context.WithCancel(l.attention)
	p := &preview{item: item, ctx: ctx, cancel: cancel}
	if l.preview != nil {
		l.preview.look(&p.frame) // The picture stays until there is a new one.
		p.board.Store(l.preview.board.Load())
	}
	l.preview = p
	l.config.Terminal.Go(func(context.Context) {
		err := p.run(ctx, l.config, l.notify)
		p.mu.Lock()
		defer p.mu.Unlock()
		if ctx.Err() == nil {
			p.err = err
			l.notify()
		}
	})
}

func (l *Lobby) stopPreview() {
	if l.preview != nil {
		l.preview.cancel()
	}
}

func (p *preview) run(ctx context.Context, config Config, changed func()) error {
	if !notify.Sleep(ctx, restTime) {
		return nil
	}
	cart, machine, err := p.item.Open()
	if err != nil {
		return err
	}
	p.readBoard(config.Scores, cart, machine)
	changed()
	saves, err := config.Saves(p.item.Owner)
	if err != nil || ctx.Err() != nil {
		return err
	}
	runner := config.NewRunner(machine)
	defer runner.Close()
	defer context.AfterFunc(ctx, runner.Interrupt)()
	runner.SetHeard(false)
	out, err := runner.Start(console.Setup{Cart: cart, Seed: config.Seed(), Began: time.Now(), Saves: identity.Resolve(cart, saves, nil).Saves})
	for err == nil {
		began := time.Now()
		for i := 0; i < ticksPerFrame && err == nil && !out.Ended; i++ {
			out, err = runner.Tick(console.Input{})
		}
		if err == nil && p.show(&out.Frame) {
			changed()
		}
		if work := time.Since(began); err != nil || out.Ended || !notify.Sleep(ctx, max(frameTime-work, restPerWork*work)) {
			break
		}
	}
	return err
}

func (p *preview) show(frame *console.Frame) (moved bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	moved = !p.frame.LooksLike(frame)
	p.frame.CopyFrom(frame)
	return moved
}

// look copies the newest frame, and returns the error that has stopped the cart, if one has.
func (p *preview) look(frame *console.Frame) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	frame.CopyFrom(&p.frame)
	return p.err
}
