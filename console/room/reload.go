package room

import (
	"errors"
	"slices"

	"tty8/carts"
	"tty8/console"
)

// Reload gives the running game a new version of its cart, best a [console.Snapshot], and keeps its state.
// A game that an error has stopped goes on, and one that cannot is started again. Given an error instead,
// Reload notes that and leaves the old version running.
func (r *Room) Reload(cart *carts.Cart, err error) {
	r.update(func(s *State) {
		if err != nil {
			s.ReloadErr = err
		}
		s.revised = cart
	})
}

// Rerun starts a version of the cart from its beginning, unless it is the one that is running.
func (r *Room) Rerun(cart *carts.Cart) {
	r.update(func(s *State) {
		s.ReloadErr = nil
		if !sameVersion(cart, s.Cart) {
			s.Cart = cart
			s.restart()
		}
	})
}

func sameVersion(a, b *carts.Cart) bool {
	return a.Equal(b) && console.RevisionOf(a).Equal(console.RevisionOf(b))
}

// reload applies the version that is waiting.
func (r *Room) reload() {
	r.mu.Lock()
	before, cart := r.state, r.state.revised
	r.state.revised = nil
	r.mu.Unlock()

	switch ended := before.Over && before.Failure == nil; {
	case cart == nil: // It was withdrawn meanwhile.
		return
	case sameVersion(cart, before.Cart) || before.starting || !r.resumable || ended:
		r.Rerun(cart)
		return
	}
	out, err := r.config.Runner.Reload(console.RevisionOf(cart))
	stale := slices.Clone(out.Values)
	fault, _ := errors.AsType[*console.Fault](err)
	applied := err == nil || fault != nil && len(fault.Trace) > 0 // A definition may fail after the functions have changed.
	r.update(func(*State) { r.handleOutput(out, before.Failure) })
	if patch := carts.Diff(before.Cart, cart); applied && !patch.Empty() {
		if _, editErr := r.config.Runner.Edit(patch); editErr != nil {
			err, applied = editErr, false
		}
	}
	r.update(func(s *State) {
		r.recording = nil // No one version of the cart would play it back.
		s.ReloadErr = err
		if applied {
			s.Cart = cart
		}
		if err == nil {
			s.Over, s.Failure, s.Reloads, s.Stale = false, nil, s.Reloads+1, stale
		}
	})
}
