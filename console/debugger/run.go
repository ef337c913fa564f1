package debugger

import (
	"context"
	"slices"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/room"
)

// refreshInterval is the ticks between readings of the watches and the meter.
const refreshInterval = console.TickRate / 4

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
	status       Status // except the fields that Debugger.Status computes
	history      *history
	menu         []console.MenuItem
	paused       bool
	ended        bool
	suspended    bool
	rewound      bool // the shown frame is rewoundTo, not the newest
	rewoundTo    int
	assets       *carts.Cart // the editor's latest
	edited       bool        // the cart has yet to be given them
	jobs         []func()
	cancelReplay context.CancelFunc // set during one

	// These belong to the run's goroutine.
	live        *instance
	laterInputs []console.Input // recorded after the frame that was rewound to; Step repeats them
	meter       meter
	profiling   bool              // the live instance is being measured
	profiles    []console.Profile // of recent readings, the oldest first
}

func newRun(d *Debugger, setup console.Setup, store console.SaveSink, failed func(error)) *run {
	r := &run{d: d, setup: setup, store: store, failed: failed, assets: setup.Cart, history: newHistory(), wake: make(chan struct{}, 1)}
	r.ctx, r.stop = context.WithCancel(context.Background())
	return r
}

// phase, shown, seek and queueAtShown need the lock.

func (r *run) phase() Phase {
	switch {
	case r.cancelReplay != nil:
		return Replaying
	case r.rewound:
		return Rewound
	case r.status.Failure != nil:
		return Failed
	case r.suspended && r.paused:
		return Suspended
	case r.ended:
		return Ended
	case r.paused:
		return Paused
	}
	return Running
}

func (r *run) shown() int {
	if r.rewound {
		return max(r.rewoundTo, r.history.oldest)
	}
	return r.history.newest
}

func (r *run) seek(tick int) {
	if r.cancelReplay == nil {
		r.paused, r.rewoundTo = true, max(tick, r.history.oldest)
		r.rewound = r.rewoundTo < r.history.newest
	}
}

// queueAtShown queues a job to run once the cart has been rewound to the shown frame.
func (r *run) queueAtShown(job func()) {
	r.jobs = append(r.jobs, func() {
		if r.rewind() {
			job()
			r.refresh()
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

// publish is like locked, and then asks for a redraw.
func (r *run) publish(change func()) {
	r.locked(change)
	r.d.config.Changed()
}

func (r *run) loop(ctx context.Context, step console.Step) {
	defer context.AfterFunc(ctx, r.stop)()
	r.live = newInstance(r.ctx, r.d.config.NewRunner(), r.setup)
	defer func() { r.live.close() }()
	var debugging console.Debugging
	r.locked(func() { debugging = r.debugging() })
	r.live.apply(event{Kind: debugEvent, Debugging: debugging})
	r.live.apply(event{Kind: continueEvent, Step: step})
	r.restartProfile()
	r.request(event{Kind: startEvent})
	r.refresh()

	var clock room.Clock
	for r.ctx.Err() == nil {
		switch job, running := r.next(); {
		case job != nil:
			job()
		case running:
			if !r.live.stepping {
				r.laterInputs = nil
			}
			r.tick(r.nextInput(), true)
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
			r.queueAtShown(func() {})
		}
		switch {
		case r.edited && !r.suspended:
			job = r.edit
		case !r.debugging().Equal(r.live.debugging):
			job = func() { r.debug(r.live.debugging.Call) }
		case len(r.jobs) > 0:
			job, r.jobs = r.jobs[0], r.jobs[1:]
		case r.suspended && !r.paused, r.live.stepping && r.paused:
			job = func() { r.proceed(console.NoStep) }
		default:
			running = r.phase() == Running && (r.d.visibility != Hidden || r.live.stepping)
		}
		if job == nil && !running && r.meter.ticks > 0 { // so that the watches are of the frame that it stops at
			job = r.refresh
		}
	})
	return job, running
}

func (r *run) tick(input console.Input, withSound bool) (wantsMenu bool) {
	stepping := r.live.stepping
	out, _ := r.live.apply(event{Kind: tickEvent, Input: input})
	r.meter.add(r.live.runner.Usage())
	if withSound && len(out.Samples) > 0 && r.ctx.Err() == nil {
		r.d.config.Sound.Play(out.Samples)
	}
	r.handleOutput(out, input)
	wantsMenu = out.Pause
	if out.Suspended {
		r.onSuspended(stepping)
	}
	if r.meter.ticks >= refreshInterval {
		r.refresh()
	}
	return wantsMenu
}

func (r *run) choose(press console.MenuPress, stay func()) {
	r.laterInputs = nil
	r.finishTick()
	if r.tick(console.Input{Menu: press}, true) {
		stay()
	} else if !r.live.suspended {
		r.publish(func() { r.paused = false })
	}
}

// step ticks a paused cart. It does nothing once an earlier step has met a breakpoint or an error.
func (r *run) step() {
	can := false
	r.locked(func() { can = r.phase() == Paused })
	if can {
		r.tick(r.nextInput(), false)
	}
}

// nextInput returns that of the next tick: the one recorded for it, if there is one.
func (r *run) nextInput() console.Input {
	input := r.d.config.Input(r.live.devices)
	if len(r.laterInputs) > 0 {
		input, r.laterInputs = r.laterInputs[0], r.laterInputs[1:]
	}
	return input
}

// copyState makes the live instance's state the run's. It needs the lock.
func (r *run) copyState() {
	live := r.live
	r.status.Started, r.status.Failure, r.status.Stack = live.started, live.failure, live.stack
	r.ended, r.suspended = live.ended, live.suspended
}

// handleOutput passes a request's output to the history, the log and the store. The input counts only after a tick.
func (r *run) handleOutput(out *console.Output, input console.Input) {
	live := r.live
	var changed, failed bool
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
		r.copyState()
		changed = moved && r.d.visibility == PictureVisible || len(out.Log) > 0
	})
	if failed {
		r.failed(live.failure)
	}
	if changed {
		r.d.config.Changed()
	}
}

// request applies an event other than a tick.
func (r *run) request(e event) ([]string, error) {
	stepping := r.live.stepping || e.Step != console.NoStep
	out, err := r.live.apply(e)
	if e.Kind == watchEvent {
		out.Log = nil // it would be repeated several times a second
	}
	r.handleOutput(out, console.Input{})
	values := slices.Clone(out.Values)
	if out.Suspended && (e.Kind == startEvent || e.Kind == continueEvent) {
		r.onSuspended(stepping)
	}
	return values, err
}

// edit sends the cart the assets that have changed since the last call.
func (r *run) edit() {
	assets := r.live.assets
	r.locked(func() { assets, r.edited = r.assets, false })
	if patch := carts.Diff(r.live.assets, assets); r.live.started && !patch.Empty() {
		if _, err := r.request(event{Kind: editEvent, Patch: patch}); err != nil {
			r.log(Error, err.Error())
		}
	}
}

func (r *run) inspect(code string) {
	r.log(Typed, code)
	if values, err := r.request(event{Kind: inspectEvent, Code: code}); err != nil {
		r.log(Error, messageOf(err, r.setup.Cart.Name))
	} else {
		r.log(Value, values...)
	}
}

func (r *run) reload(revision console.Revision) (stale []string, err error) {
	r.finishTick() // or the functions that it is inside would keep their old code
	if stale, err = r.request(event{Kind: reloadEvent, Revision: revision}); err != nil {
		r.log(Error, err.Error())
	} else {
		r.log(Divider, "reloaded")
		r.restartProfile()
	}
	return stale, err
}

func (r *run) log(kind Kind, texts ...string) { r.publish(func() { r.d.log.add(kind, texts...) }) }
