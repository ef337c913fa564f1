package debugger

import (
	"context"

	"tty8/carts"
	"tty8/console"
)

// An instance is a runner and the journal of every request made to it. Rewinding makes a new one.
type instance struct {
	runner  console.Runner
	release func() bool // stops its context from interrupting it
	journal journal

	ticks          int
	assets         *carts.Cart
	revision       console.Revision
	devices        console.Devices
	started, ended bool
	failure        error // why it cannot tick
}

// newInstance returns an instance that is interrupted when ctx ends.
func newInstance(ctx context.Context, runner console.Runner) *instance {
	in := &instance{runner: runner}
	in.release = context.AfterFunc(ctx, runner.Interrupt)
	return in
}

func (in *instance) close() {
	in.release()
	in.runner.Close()
}

func (in *instance) start(setup console.Setup) (*console.Output, error) {
	out, err := in.runner.Start(setup)
	in.assets, in.revision = setup.Cart.Clone(), console.RevisionOf(setup.Cart)
	in.devices, in.started, in.ended, in.failure = out.Devices, err == nil, out.Ended, err
	return out, err
}

func (in *instance) apply(e event) (out *console.Output, err error) {
	in.journal.add(e)
	switch e.Kind {
	case tickEvent:
		out, err = in.runner.Tick(e.Input)
		in.ticks++
		in.ended, in.failure = out.Ended, err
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
	in.devices = out.Devices
	return out, err
}
