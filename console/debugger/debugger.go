// Package debugger runs a cart that is being edited, and can pause it, rewind it and look inside.
//
// Each run has a goroutine and a runner of its own, so nothing ever waits for a cart. A run keeps
// its recent frames, to step back through at once, and a journal of every request. A cart's state
// cannot be copied: to act at an earlier frame, the journal is replayed up to it in a second runner,
// which then takes the place of the first.
package debugger

import (
	"context"
	"sync"

	"tty8/carts"
	"tty8/console"
	"tty8/console/media"
	"tty8/console/notify"
)

// Config is what a debugger needs. All but Go are called on a run's goroutine.
type Config struct {
	Go        func(func(context.Context))
	NewRunner func() console.Runner
	Input     func(console.Devices) console.Input
	Sound     console.SoundSink
	Changed   func() // there is something new to show
}

// A Debugger has at most one run. Its log and watches outlast each. No method blocks.
type Debugger struct {
	config Config

	mu       sync.Mutex // never held while a cart runs
	run      *run       // nil when stopped
	audience Audience
	log      Log
	watches  []Watch
}

// An Audience is how much of a run is on the screen.
type Audience uint8

// The audiences.
const (
	Picture    Audience = iota
	ValuesOnly          // the log and the watches
	Nobody              // the cart waits
)

// A Phase is what a run is doing.
type Phase uint8

// The phases.
const (
	Stopped Phase = iota
	Running
	Paused
	Rewound // showing an earlier frame
	Replaying
	Failed
	Ended
)

// Status is how a run stands.
type Status struct {
	Phase                Phase
	Started              bool // the cart's top-level code has run to its end
	Tick, Oldest, Newest int  // the frame on show, and the range that is kept
	Replayed             int  // percent
	Failure              error
	SaveErr              error         // why progress could not be written
	Usage                console.Usage // with the mean time of recent ticks
}

// New returns a debugger that is stopped.
func New(config Config) *Debugger { return &Debugger{config: config} }

// Run starts a cart in place of any other. Each error that stops it is passed to failed.
func (d *Debugger) Run(setup console.Setup, store console.SaveSink, failed func(error)) {
	d.Stop()
	r := newRun(d, setup, store, failed)
	d.mu.Lock()
	d.run = r
	d.log.add(Divider, "run")
	d.mu.Unlock()
	d.config.Go(r.serve)
}

// Stop ends the run, even in the middle of a tick.
func (d *Debugger) Stop() {
	d.direct(func(r *run) {
		r.stop()
		d.run = nil
		for i := range d.watches {
			d.watches[i] = Watch{Code: d.watches[i].Code}
		}
	})
}

// direct changes the run, if there is one, from outside.
func (d *Debugger) direct(change func(*run)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.directLocked(change)
}

func (d *Debugger) directLocked(change func(*run)) {
	if r := d.run; r != nil {
		change(r)
		notify.Send(r.wake)
	}
}

// SetAudience says how much is on the screen, so that nothing is done for nobody.
func (d *Debugger) SetAudience(audience Audience) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if audience != d.audience {
		d.directLocked(func(*run) {})
		d.audience = audience
	}
}

// Pause stops the ticks, and cancels any replay.
func (d *Debugger) Pause() {
	d.direct(func(r *run) {
		if r.paused = true; r.cancelReplay != nil {
			r.cancelReplay()
		}
	})
}

// Resume goes on from the frame on show.
func (d *Debugger) Resume() { d.direct(func(r *run) { r.paused = false }) }

// Seek pauses, and shows the nearest to a frame of those that are kept.
func (d *Debugger) Seek(tick int) { d.direct(func(r *run) { r.seek(tick) }) }

// Step pauses and moves by some frames, backwards if negative. Past the newest, the cart ticks.
func (d *Debugger) Step(frames int) {
	const maxSteps = 2 * console.TickRate // that a held key can leave waiting
	d.direct(func(r *run) {
		target := r.shown() + frames
		if r.seek(target); r.rewound {
			return
		}
		for range min(target-r.history.newest, maxSteps-len(r.jobs)) {
			r.jobs = append(r.jobs, r.step)
		}
	})
}

// Replay brings the cart itself back to the frame on show. Inspect, Reload and Resume do so too.
func (d *Debugger) Replay() { d.direct(func(r *run) { r.ask(func() {}) }) }

// Edit gives the running cart these assets, which must not change afterwards.
func (d *Debugger) Edit(assets *carts.Cart) {
	d.direct(func(r *run) { r.assets, r.edited = assets, true })
}

// Inspect evaluates code in the cart, and logs what comes of it.
func (d *Debugger) Inspect(code string) {
	d.direct(func(r *run) { r.ask(func() { r.inspect(code) }) })
}

// Reload applies edited code, and calls done with the results of [console.Runner.Reload], unless
// the run or its replay is ended first.
func (d *Debugger) Reload(code string, done func(stale []string, err error)) {
	d.direct(func(r *run) { r.ask(func() { done(r.reload(code)) }) })
}

// Menu returns the cart's own entries in the pause menu, which must not be changed.
func (d *Debugger) Menu() []console.MenuItem {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.run == nil {
		return nil
	}
	return d.run.menu
}

// Choose runs one of those entries, and resumes; or calls stay, if the cart wants its menu kept open.
func (d *Debugger) Choose(press console.MenuPress, stay func()) {
	d.direct(func(r *run) { r.ask(func() { r.choose(press, stay) }) })
}

// Status returns how the run stands.
func (d *Debugger) Status() Status {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.run
	if r == nil {
		return Status{}
	}
	s := r.status
	s.Phase, s.Tick, s.Oldest, s.Newest = r.phase(), r.shown(), r.history.oldest, r.history.newest
	return s
}

// CopyFrame copies the frame on show. It leaves frame alone until a run has one.
func (d *Debugger) CopyFrame(frame *console.Frame) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r := d.run; r != nil {
		r.history.frames.CopyFrame(frame, r.shown())
	}
}

// Clip returns up to so many frames, the last of them the one on show. Any goroutine may play it.
func (d *Debugger) Clip(ticks int) media.Clip {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.run == nil {
		return func(func(*console.Frame) bool) {}
	}
	last := d.run.shown()
	return d.run.history.frames.Clip(max(last+1-ticks, 1), last) // frame 0 precedes the first tick
}
