package room

import (
	"tty8/console"
	"tty8/console/replay"
)

// start starts the cart and a new recording, unless there is a run to continue.
func (r *Room) start() {
	if run := r.unreplayed; run != nil { // which only this goroutine changes
		r.resume(run)
		return
	}
	setup := r.setup()
	out, err := r.config.Runner.Start(setup)
	r.resumable = err == nil
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state.Closed {
		return
	}
	r.recording, r.started = replay.NewLog(setup), true
	r.recording.AddSaves(out.Saves)
	r.handleOutput(out, err)
}

// step runs a tick, and records it.
func (r *Room) step(input console.Input) *console.Output {
	out, err := r.config.Runner.Tick(input)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state.Closed {
		return out
	}
	if r.recording != nil && r.recording.Full() {
		r.recording = nil
	}
	if r.recording != nil {
		r.recording.AddTick(input)
		r.recording.AddSaves(out.Saves)
	}
	if input.Repeats && err == nil && !out.Stops() { // The frame comes with the next tick.
		r.unshown++
		r.handleEffects(out, nil)
	} else {
		r.handleOutput(out, err)
	}
	return out
}

// Recording returns a copy of the run since the cart last started, with every player's input. It is nil
// before the first start, and once the run is too long to keep: see [replay.Log.Full].
func (r *Room) Recording() *replay.Script {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.recording == nil {
		return nil
	}
	return r.recording.Script()
}
