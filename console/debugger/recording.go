package debugger

// This file turns a run's journal into a recording.

import (
	"errors"

	"tty8/console/replay"
)

// A Recording is a run's seed, progress and input, from its start to a frame.
type Recording struct {
	Script *replay.Script
	// These count what else was done to the cart before that frame. The script cannot repeat it.
	Reloads, Edits, Commands int
}

// Record calls done with a recording that ends at the shown frame, unless the run is stopped first.
func (d *Debugger) Record(done func(Recording, error)) {
	d.updateRun(func(r *run) {
		last := r.shown()
		r.jobs = append(r.jobs, func() { done(r.live.record(last)) })
	})
}

func (in *instance) record(last int) (Recording, error) {
	var recording Recording
	log, ticks := replay.NewLog(in.setup), 0
	log.AddSaves(in.opened)
	for e := range in.journal.events() {
		if ticks == last {
			break
		}
		switch e.Kind {
		case tickEvent:
			log.AddTick(e.Input)
			ticks++
		case reloadEvent:
			recording.Reloads++
		case editEvent:
			recording.Edits++
		case inspectEvent:
			recording.Commands++
		}
		if log.Full() {
			return Recording{}, errors.New("this run is too long for a recording")
		}
	}
	recording.Script = log.Script()
	return recording, nil
}
