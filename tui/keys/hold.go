package keys

import "time"

// A hold is a key that is down, or that the cart has yet to see come up.
type hold struct {
	key
	action
	latch latch

	since    time.Time
	until    time.Time // when it comes up, as far as can be guessed
	certain  bool      // it is down until the terminal says otherwise
	locked   bool      // it is down until it is pressed again
	step     bool      // a short press of a direction, which other keys do not extend
	decideAt time.Time // when an ambiguous event counts as a press; zero if there is none
}

func (h *hold) down(now time.Time) bool { return h.certain || h.locked || now.Before(h.until) }

func (h *hold) running(now time.Time) bool { return h.isDirection() && !h.step && h.down(now) }

func (h *hold) extend(until time.Time) {
	if until.After(h.until) {
		h.until = until
	}
}

func (h *hold) release() {
	h.certain, h.locked, h.until, h.decideAt = false, false, time.Time{}, time.Time{}
}

func (h *hold) finished() bool { return h.latch == latch{} && h.decideAt.IsZero() }

// maxUnseen bounds how long a flood of presses, such as a paste, goes on playing.
const maxUnseen = 3

// A latch lets a cart see every press, however it falls between ticks: each is down for at least
// one tick, and up for the one before.
type latch struct {
	unseen int
	shown  bool
}

func (l *latch) press() { l.unseen = min(l.unseen+1, maxUnseen) }

func (l *latch) tick(down bool) bool {
	switch {
	case l.unseen == 0:
		l.shown = down
	case l.shown:
		l.shown = false
	default:
		l.shown = true
		l.unseen--
	}
	return l.shown
}
