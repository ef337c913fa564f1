// Package debugger runs a cart that is being edited, and can pause, step through, rewind and inspect it.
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
	Changed   func()            // there is something new to show
	Suspended func(byStep bool) // the cart has stopped on a line
}

// A Debugger has at most one run. Its log, watches and breakpoints are kept from run to run. No method blocks.
type Debugger struct {
	config Config

	mu          sync.Mutex // never held while a cart runs
	run         *run       // nil when stopped
	visibility  Visibility
	log         Log
	watches     []Watch
	breakpoints []console.Breakpoint
	profile     *console.Profile // nil while the profiler is off
}

// A Visibility says how much of a run is on the screen.
type Visibility uint8

// The parts of a run that can be on the screen.
const (
	PictureVisible Visibility = iota
	ValuesVisible             // the log and the watches
	Hidden                    // the cart waits
)

// A Phase is what a run is doing.
type Phase uint8

// The phases.
const (
	Stopped Phase = iota
	Running
	Paused
	Suspended // on a line, in the middle of the newest frame
	Rewound   // showing an earlier frame
	Replaying
	Failed
	Ended
)

// Status is the state of a run.
type Status struct {
	Phase                Phase
	Started              bool // the cart's top-level code has run to its end
	Tick, Oldest, Newest int  // the shown frame, and the range that is kept
	Replayed             int  // percent
	Failure              error
	Stack                *console.Stack // of the newest frame, if it is suspended or has failed
	SaveErr              error          // why progress could not be written
	Usage                console.Usage  // with the mean time and load of recent ticks
}

// New returns a debugger that is stopped.
func New(config Config) *Debugger { return &Debugger{config: config} }

// Run starts a cart in place of any other. Each error that stops it is passed to failed.
func (d *Debugger) Run(setup console.Setup, store console.SaveSink, failed func(error)) {
	d.RunTo(console.NoStep, setup, store, failed)
}

// RunTo is Run with a step, which stops the cart on its first line.
func (d *Debugger) RunTo(step console.Step, setup console.Setup, store console.SaveSink, failed func(error)) {
	d.Stop()
	r := newRun(d, setup, store, failed)
	d.mu.Lock()
	d.run = r
	d.log.add(Divider, "run")
	d.mu.Unlock()
	d.config.Go(func(ctx context.Context) { r.loop(ctx, step) })
}

// Stop ends the run, even in the middle of a tick.
func (d *Debugger) Stop() {
	d.updateRun(func(r *run) {
		r.stop()
		d.run = nil
		for i := range d.watches {
			d.watches[i] = Watch{Code: d.watches[i].Code}
		}
	})
}

// updateRun changes the run, if there is one, and wakes its goroutine.
func (d *Debugger) updateRun(change func(*run)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.updateRunLocked(change)
}

func (d *Debugger) updateRunLocked(change func(*run)) {
	if r := d.run; r != nil {
		change(r)
		notify.Send(r.wake)
	}
}

// SetVisibility says how much is on the screen, so that no work is spent on what is hidden.
func (d *Debugger) SetVisibility(visibility Visibility) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if visibility != d.visibility {
		d.updateRunLocked(func(*run) {})
		d.visibility = visibility
	}
}

// Pause stops the ticks, and cancels any replay.
func (d *Debugger) Pause() {
	d.updateRun(func(r *run) {
		r.paused = true
		if r.cancelReplay != nil {
			r.cancelReplay()
		}
	})
}

// Resume goes on from the shown frame.
func (d *Debugger) Resume() { d.updateRun(func(r *run) { r.paused = false }) }

// Seek pauses, and shows the nearest to a frame of those that are kept.
func (d *Debugger) Seek(tick int) { d.updateRun(func(r *run) { r.seek(tick) }) }

// Step pauses and moves by some frames, backwards if negative. Past the newest, the cart ticks.
func (d *Debugger) Step(frames int) {
	const maxSteps = 2 * console.TickRate // that a held key can leave waiting
	d.updateRun(func(r *run) {
		target := r.shown() + frames
		r.seek(target)
		if r.rewound {
			return
		}
		if frames > 0 && r.suspended { // the first step is to the end of that frame
			r.queueAtShown(func() { r.proceed(console.NoStep) })
			target--
		}
		for range min(target-r.history.newest, maxSteps-len(r.jobs)) {
			r.jobs = append(r.jobs, r.step)
		}
	})
}

// Replay brings the cart itself back to the shown frame. Inspect, Reload and Resume do so too.
func (d *Debugger) Replay() { d.updateRun(func(r *run) { r.queueAtShown(func() {}) }) }

// Edit gives the running cart these assets, which must not change afterwards.
func (d *Debugger) Edit(assets *carts.Cart) {
	d.updateRun(func(r *run) { r.assets, r.edited = assets, true })
}

// Inspect evaluates code in the cart, and logs the result.
func (d *Debugger) Inspect(code string) {
	d.updateRun(func(r *run) { r.queueAtShown(func() { r.inspect(code) }) })
}

// Reload applies edited code, and calls done with the results of [console.Runner.Reload], unless
// the run or its replay is ended first.
func (d *Debugger) Reload(revision console.Revision, done func(stale []string, err error)) {
	d.updateRun(func(r *run) { r.queueAtShown(func() { done(r.reload(revision)) }) })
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

// PressMenuItem runs one of those entries, and resumes; or calls stay, if the cart wants its menu kept open.
func (d *Debugger) PressMenuItem(press console.MenuPress, stay func()) {
	d.updateRun(func(r *run) { r.queueAtShown(func() { r.choose(press, stay) }) })
}

// Status returns the state of the run.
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

// CopyFrame copies the shown frame. It leaves frame alone until a run has one.
func (d *Debugger) CopyFrame(frame *console.Frame) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r := d.run; r != nil {
		r.history.frames.CopyFrame(frame, r.shown())
	}
}

// Clip returns up to ticks frames, the last of them the shown one. Any goroutine may play it.
func (d *Debugger) Clip(ticks int) media.Clip {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.run == nil {
		return func(func(*console.Frame) bool) {}
	}
	last := d.run.shown()
	return d.run.history.frames.Clip(max(last+1-ticks, 1), last) // frame 0 precedes the first tick
}
