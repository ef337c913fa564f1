package debugger

// This file has breakpoints, and steps through lines of code.

import "tty8/console"

// SetBreakpoints replaces the breakpoints, which are kept from run to run and must not change afterwards.
func (d *Debugger) SetBreakpoints(breakpoints []console.Breakpoint) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.breakpoints = breakpoints
	d.updateRunLocked(func(*run) {})
}

// SelectCall chooses the call in [Status.Stack] whose variables are shown, and which Inspect and the watches see.
func (d *Debugger) SelectCall(index int) {
	d.updateRun(func(r *run) {
		r.jobs = append(r.jobs, func() {
			r.debug(index)
			r.refresh()
		})
	})
}

// StepLine runs the cart until a step is over. If it is not suspended, that is at the next line that runs
// after the shown frame. After an error, it is at the first line of the frame that failed.
func (d *Debugger) StepLine(step console.Step) {
	const maxWaiting = 8 // steps that a held key can leave
	d.updateRun(func(r *run) {
		if r.phase() == Failed && r.history.newest > r.history.oldest {
			r.seek(r.history.newest - 1)
		}
		if len(r.jobs) < maxWaiting {
			r.queueAtShown(func() { r.stepLine(step) })
		}
	})
}

func (r *run) stepLine(step console.Step) {
	if r.live.failure != nil || r.live.ended {
		return
	}
	r.proceed(step)
	// A step into the next frame is over within a few ticks. Waiting for them keeps later steps in order.
	const fewTicks = 4
	for i := 0; i < fewTicks && r.live.awaitsStep(); i++ {
		r.tick(r.nextInput(), false)
	}
	r.publish(func() { r.paused = !r.live.awaitsStep() })
}

// proceed goes on with a cart that is suspended, and otherwise only sets or cancels its step.
func (r *run) proceed(step console.Step) { r.request(event{Kind: continueEvent, Step: step}) }

// onSuspended pauses the run where the cart has stopped.
func (r *run) onSuspended(byStep bool) {
	r.publish(func() {
		r.paused = true
		if problem := r.live.stack.Problem; problem != "" {
			r.d.log.add(Error, "the breakpoint's condition failed: "+problem)
		}
	})
	r.refresh()
	r.d.config.Suspended(byStep)
}

// finishTick runs the rest of a suspended tick without stopping, and leaves the cart paused.
func (r *run) finishTick() {
	if r.live.suspended {
		r.live.apply(event{Kind: debugEvent})
		r.proceed(console.NoStep)
	}
}

// debugging returns what the cart should have been asked for. It needs the lock.
func (r *run) debugging() console.Debugging {
	return console.Debugging{Breakpoints: r.d.breakpoints, Call: r.live.debugging.Call}
}

// debug gives the cart the breakpoints, and selects a call.
func (r *run) debug(call int) {
	debugging := console.Debugging{Call: call}
	r.locked(func() { debugging.Breakpoints = r.d.breakpoints })
	r.request(event{Kind: debugEvent, Debugging: debugging})
}
