package debugger

import (
	"context"
	"slices"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/room"
)

// lookInterval is the ticks between readings of the watches and the meter.
const lookInterval = console.TickRate / 4

// A run is one cart from its start until it is stopped.
type run struct {
	d      *Debugger
	setup  console.Setup
	store  console.SaveSink
	failed func(error)
	ctx    context.Context
	stop   context.CancelFunc
	wake   chan struct{}

	// These need the debugger's lock.
	status       Status // but for what Debugger.Status works out
	history      *history
	menu         []console.MenuItem
	paused       bool
	ended        bool
	rewound      bool // the frame on show is at, and not the newest
	at           int
	assets       *carts.Cart // as they should be
	edited       bool        // the cart has yet to be given them
	jobs         []func()
	cancelReplay context.CancelFunc // set during one

	// These belong to the run's goroutine.
	live  *take
	ahead []console.Input // that followed the frame that was replayed to, for stepping on
	meter meter
}

func newRun(d *Debugger, setup console.Setup, store console.SaveSink, failed func(error)) *run {
	r := &run{d: d, setup: setup, store: store, failed: failed, assets: setup.Cart, history: newHistory(), wake: make(chan struct{}, 1)}
	r.ctx, r.stop = context.WithCancel(context.Background())
	return r
}

// phase, shown, seek and ask need the lock.

func (r *run) phase() Phase {
	switch {
	case r.cancelReplay != nil:
		return Replaying
	case r.rewound:
		return Rewound
	case r.status.Failure != nil:
		return Failed
	case r.ended:
		return Ended
	case r.paused:
		return Paused
	}
	return Running
}

func (r *run) shown() int {
	if r.rewound {
		return max(r.at, r.history.oldest)
	}
	return r.history.newest
}

func (r *run) seek(tick int) {
	if r.cancelReplay == nil {
		r.paused, r.at = true, max(tick, r.history.oldest)
		r.rewound = r.at < r.history.newest
	}
}

// ask queues a job that is about the frame on show.
func (r *run) ask(job func()) {
	r.jobs = append(r.jobs, func() {
		if r.rewind() {
			job()
			r.look()
		}
	})
}

// locked calls f with the lock, unless the run has been stopped.
func (r *run) locked(f func()) {
	r.d.mu.Lock()
	defer r.d.mu.Unlock()
	if r.d.run == r {
		f()
	}
}

// publish is locked for a change that can be seen.
func (r *run) publish(change func()) {
	r.locked(change)
	r.d.config.Changed()
}

func (r *run) serve(ctx context.Context) {
	defer context.AfterFunc(ctx, r.stop)()
	r.live = newTake(r.ctx, r.d.config.NewRunner())
	defer func() { r.live.close() }()
	out, _ := r.live.start(r.setup)
	r.accept(out, console.Input{})
	r.look()

	var clock room.Clock
	for r.ctx.Err() == nil {
		switch job, running := r.next(); {
		case job != nil:
			job()
		case running:
			r.ahead = nil
			r.tick(r.d.config.Input(r.live.devices), true)
			time.Sleep(clock.Advance())
		default:
			select {
			case <-r.wake:
			case <-r.ctx.Done():
			}
			clock.Reset()
		}
	}
}

// next returns a job to do, or else whether to tick.
func (r *run) next() (job func(), running bool) {
	r.locked(func() {
		if r.rewound && !r.paused && len(r.jobs) == 0 {
			r.ask(func() {})
		}
		switch {
		case r.edited:
			job = r.edit
		case len(r.jobs) > 0:
			job, r.jobs = r.jobs[0], r.jobs[1:]
		default:
			running = r.phase() == Running && r.d.audience != Nobody
		}
		if job == nil && !running && r.meter.ticks > 0 { // so that the watches are of the frame that it stops at
			job = r.look
		}
	})
	return job, running
}

func (r *run) tick(input console.Input, aloud bool) (wantsMenu bool) {
	out, _ := r.live.apply(event{Kind: tickEvent, Input: input})
	r.meter.add(r.live.runner.Usage().CPU)
	if aloud && len(out.Samples) > 0 && r.ctx.Err() == nil {
		r.d.config.Sound.Play(out.Samples)
	}
	r.accept(out, input)
	wantsMenu = out.Pause
	if r.meter.ticks >= lookInterval {
		r.look()
	}
	return wantsMenu
}

func (r *run) choose(press console.MenuPress, stay func()) {
	r.ahead = nil
	if r.tick(console.Input{Menu: press}, true) {
		stay()
	} else {
		r.publish(func() { r.paused = false })
	}
}

func (r *run) step() {
	can := false
	if r.locked(func() { can = r.phase() == Paused }); !can {
		return
	}
	input := r.d.config.Input(r.live.devices)
	if len(r.ahead) > 0 {
		input, r.ahead = r.ahead[0], r.ahead[1:]
	}
	r.tick(input, false)
}

// accept passes on what a request has produced. The input counts only after a tick.
func (r *run) accept(out *console.Output, input console.Input) {
	live := r.live
	var news, failed bool
	r.locked(func() {
		moved := r.history.put(live.ticks, &out.Frame, input, live.failure != nil)
		r.d.log.add(Printed, out.Log...)
		if !slices.Equal(r.menu, out.Menu) {
			r.menu = slices.Clone(out.Menu)
		}
		r.status.SaveErr = r.store.Put(out.Saves)
		failed = live.failure != nil && r.status.Failure == nil
		if failed {
			r.d.log.add(Error, live.failure.Error())
		}
		r.status.Started, r.status.Failure, r.ended = live.started, live.failure, live.ended
		news = moved && r.d.audience == Picture || len(out.Log) > 0
	})
	if failed {
		r.failed(live.failure)
	}
	if news {
		r.d.config.Changed()
	}
}

// request applies an event other than a tick.
func (r *run) request(e event) ([]string, error) {
	out, err := r.live.apply(e)
	if e.Kind == watchEvent {
		out.Log = nil // it would be repeated several times a second
	}
	r.accept(out, console.Input{})
	return slices.Clone(out.Values), err
}

// edit brings in all that has changed since it was last called.
func (r *run) edit() {
	assets := r.live.assets
	r.locked(func() { assets, r.edited = r.assets, false })
	if patch := carts.Diff(r.live.assets, assets); r.live.started && !patch.Empty() {
		if _, err := r.request(event{Kind: editEvent, Patch: patch}); err != nil {
			r.note(Error, err.Error())
		}
	}
}

func (r *run) inspect(code string) {
	r.note(Typed, code)
	if values, err := r.request(event{Kind: inspectEvent, Code: code}); err != nil {
		r.note(Error, messageOf(err, r.setup.Cart.Name))
	} else {
		r.note(Value, values...)
	}
}

func (r *run) reload(code string) (stale []string, err error) {
	if stale, err = r.request(event{Kind: reloadEvent, Code: code}); err != nil {
		r.note(Error, err.Error())
	} else {
		r.note(Divider, "reloaded")
	}
	return stale, err
}

func (r *run) note(kind Kind, texts ...string) { r.publish(func() { r.d.log.add(kind, texts...) }) }

// A meter takes the mean of some ticks' times.
type meter struct {
	ticks int
	total time.Duration
	mean  time.Duration
}

func (m *meter) add(cpu time.Duration) { m.ticks, m.total = m.ticks+1, m.total+cpu }

// read returns the mean since the last reading, or that again if there have been no ticks.
func (m *meter) read() time.Duration {
	if m.ticks > 0 {
		*m = meter{mean: m.total / time.Duration(m.ticks)}
	}
	return m.mean
}
