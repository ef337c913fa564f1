package debugger

// This file keeps a profile of a run's last few seconds.

import "tty8/console"

// ProfileTicks is about how many of the newest ticks a profile covers.
const ProfileTicks = 5 * console.TickRate

// SetProfiling starts or stops the profiler, for this run and later ones.
func (d *Debugger) SetProfiling(on bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.profile = nil
	if on {
		d.profile = &console.Profile{}
	}
	d.updateRunLocked(func(r *run) { r.jobs = append(r.jobs, r.restartProfile) })
}

// Profile returns that of the last run, even if it has been stopped, or nil while the profiler is off.
// It must not be changed.
func (d *Debugger) Profile() *console.Profile {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.profile
}

// restartProfile forgets the costs so far, and has the cart measured if the profiler is on. That changes
// nothing in the cart, so it is not in the journal.
func (r *run) restartProfile() {
	on := r.d.Profile() != nil
	if on || r.profiling {
		r.live.runner.Profile(on)
	}
	r.profiling, r.profiles = on, nil
	r.publishProfile()
}

// readProfile adds the newest costs, and drops the oldest.
func (r *run) readProfile() {
	if !r.profiling {
		return
	}
	out, err := r.live.runner.Profile(true)
	if err != nil || out.Profile.Ticks == 0 && out.Profile.Time() == 0 {
		return // the next tick reports any error
	}
	r.profiles = append(r.profiles, *out.Profile)
	first := len(r.profiles)
	for ticks := 0; first > 0 && ticks < ProfileTicks; ticks += r.profiles[first].Ticks {
		first--
	}
	r.profiles = r.profiles[first:]
	r.publishProfile()
}

func (r *run) publishProfile() {
	if !r.profiling {
		return
	}
	sum := &console.Profile{}
	for _, p := range r.profiles {
		sum.Add(p)
	}
	r.publish(func() {
		if r.d.profile != nil {
			r.d.profile = sum
		}
	})
}
