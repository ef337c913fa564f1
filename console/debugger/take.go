package debugger

import (
	"context"

	"tty8/carts"
	"tty8/console"
)

// A take is one performance of a run: a runner, and the journal of all that it has been asked.
type take struct {
	runner  console.Runner
	release func() bool // from the context that would interrupt it
	journal journal

	ticks          int
	assets         *carts.Cart
	code           string
	devices        console.Devices
	started, ended bool
	failure        error // why it cannot tick
}

// newTake returns a take that is interrupted when ctx ends.
func newTake(ctx context.Context, runner console.Runner) *take {
	t := &take{runner: runner}
	t.release = context.AfterFunc(ctx, runner.Interrupt)
	return t
}

func (t *take) close() {
	t.release()
	t.runner.Close()
}

func (t *take) start(setup console.Setup) (*console.Output, error) {
	out, err := t.runner.Start(setup)
	t.assets, t.code = setup.Cart.Clone(), setup.Cart.Code
	t.devices, t.started, t.ended, t.failure = out.Devices, err == nil, out.Ended, err
	return out, err
}

func (t *take) apply(e event) (out *console.Output, err error) {
	t.journal.add(e)
	switch e.Kind {
	case tickEvent:
		out, err = t.runner.Tick(e.Input)
		t.ticks++
		t.ended, t.failure = out.Ended, err
	case editEvent:
		if out, err = t.runner.Edit(e.Patch); err == nil {
			t.assets.Apply(e.Patch)
		}
	case reloadEvent:
		if out, err = t.runner.Reload(e.Code); err == nil {
			t.code, t.failure = e.Code, nil
		}
	case inspectEvent, watchEvent:
		out, err = t.runner.Inspect(e.Code)
	}
	t.devices = out.Devices
	return out, err
}
