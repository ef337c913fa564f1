package replay

import (
	"maps"
	"slices"

	"tty8/console"
)

// A Replay is a runner that wraps another and sends it a script's input in place of its caller's.
//
// A recording also supplies the starting progress, and what the cart saves is discarded.
type Replay struct {
	console.Runner
	// EndsWithRecording makes the run end when a recording does, rather than go on with no input.
	EndsWithRecording bool

	script   *Script
	setup    console.Setup // for the next restart
	tick     int
	restarts []restart // yet to come
	out      console.Output
}

// NewReplay returns a replay of script on runner.
func NewReplay(runner console.Runner, script *Script) *Replay {
	return &Replay{Runner: runner, script: script}
}

// Start implements [console.Runner]. It goes back to the start of the script.
func (r *Replay) Start(setup console.Setup) (*console.Output, error) {
	r.setup, r.tick, r.restarts = setup, 0, r.script.restarts
	r.setup.Saves = map[string]console.Save{}
	if r.script.IsRecording {
		for id, data := range r.script.Saves {
			r.setup.Saves[id] = console.Save{Data: data}
		}
	} else {
		maps.Copy(r.setup.Saves, setup.Saves)
	}
	r.out = console.Output{}
	return r.finish(r.mergeOutput(r.start(setup.Seed)))
}

// Tick implements [console.Runner].
func (r *Replay) Tick(console.Input) (*console.Output, error) {
	r.out = console.Output{}
	for r.restartIsDue() {
		seed := r.restarts[0].seed
		r.restarts = r.restarts[1:]
		r.mergeOutput(r.start(seed)) // the tick gives any fault again
	}
	r.tick++
	return r.finish(r.mergeOutput(r.Runner.Tick(r.script.Input(r.tick - 1))))
}

// Eval implements [console.Runner].
func (r *Replay) Eval(code string) (*console.Output, error) {
	r.out = console.Output{}
	return &r.out, r.mergeOutput(r.Runner.Eval(code))
}

func (r *Replay) start(seed int64) (*console.Output, error) {
	return r.Runner.Start(console.Setup{Cart: r.setup.Cart, Seed: seed, Began: r.script.timeAt(r.tick), Saves: maps.Clone(r.setup.Saves)})
}

func (r *Replay) restartIsDue() bool { return len(r.restarts) > 0 && r.restarts[0].tick <= r.tick }

// mergeOutput adds a request's output to the caller's, as a tick may follow restarts.
func (r *Replay) mergeOutput(out *console.Output, err error) error {
	earlier := r.out
	r.out = *out
	r.out.Log = slices.Concat(earlier.Log, out.Log)
	for id, update := range out.Saves {
		r.setup.Saves[id] = console.Save{Data: update.Data}
	}
	if r.script.IsRecording {
		r.out.Saves = nil
	} else if len(earlier.Saves) > 0 {
		r.out.Saves = maps.Clone(earlier.Saves)
		for id, update := range out.Saves {
			r.out.Saves[id] = r.out.Saves[id].Then(update)
		}
	}
	return err
}

// finish hides an end or a fault after which the player restarted.
func (r *Replay) finish(err error) (*console.Output, error) {
	if r.restartIsDue() {
		r.out.Ended, err = false, nil
	}
	if r.EndsWithRecording && r.script.IsRecording && r.tick >= r.script.Ticks {
		r.out.Ended = true
	}
	return &r.out, err
}
