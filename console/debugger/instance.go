package debugger

import (
	"context"
	"maps"

	"tty8/carts"
	"tty8/console"
)

// An instance is a runner and the journal of every request made to it. Rewinding makes a new one.
type instance struct {
	runner  console.Runner
	release func() bool // stops its context from interrupting it
	setup   console.Setup
	journal journal

	ticks          int // that have begun
	assets         *carts.Cart
	revision       console.Revision
	devices        console.Devices
	opened         map[string]console.SaveUpdate // the saves that the cart has opened
	started, ended bool
	failure        error // why it cannot tick

	debugging console.Debugging
	stack     *console.Stack
	suspended bool // in its start, or else in its last tick
	stepping  bool // a step is not over
}

// newInstance returns an instance that is interrupted when ctx ends.
func newInstance(ctx context.Context, runner console.Runner, setup console.Setup) *instance {
	in := &instance{runner: runner, setup: setup, assets: setup.Cart.Clone(), revision: console.RevisionOf(setup.Cart)}
	in.opened = map[string]console.SaveUpdate{}
	in.release = context.AfterFunc(ctx, runner.Interrupt)
	return in
}

func (in *instance) close() {
	in.release()
	in.runner.Close()
}

// awaitsStep reports whether the cart needs more ticks to end a step.
func (in *instance) awaitsStep() bool { return in.stepping && in.failure == nil && !in.ended }

func (in *instance) apply(e event) (out *console.Output, err error) {
	in.journal.add(e)
	switch e.Kind {
	case startEvent:
		out, err = in.runner.Start(in.setup)
		in.advanced(out, err)
	case tickEvent:
		out, err = in.runner.Tick(e.Input)
		in.ticks++
		in.advanced(out, err)
	case continueEvent:
		out, err = in.runner.Continue(e.Step)
		in.stepping = e.Step != console.NoStep
		if in.suspended {
			in.advanced(out, err)
		}
	case debugEvent:
		out, err = in.runner.Debug(e.Debugging)
		in.debugging = e.Debugging
	case editEvent:
		if out, err = in.runner.Edit(e.Patch); err == nil {
			in.assets.Apply(e.Patch)
		}
	case reloadEvent:
		if out, err = in.runner.Reload(e.Revision); err == nil {
			in.revision, in.failure = e.Revision, nil
		}
	case inspectEvent, watchEvent:
		out, err = in.runner.Inspect(e.Code)
	}
	if in.suspended && !out.Suspended { // its process has died
		in.advanced(out, err)
	}
	maps.Copy(in.opened, out.Saves)
	in.devices, in.stack = out.Devices, out.Stack
	return out, err
}

// advanced notes the outcome of the start or a tick, or of part of one.
func (in *instance) advanced(out *console.Output, err error) {
	in.suspended, in.ended, in.failure = out.Suspended, out.Ended, err
	in.started = in.started || err == nil && !out.Suspended
	in.stepping = in.stepping && !out.Suspended
	in.debugging.Call = 0
}
