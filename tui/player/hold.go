package player

import (
	"math/bits"
	"time"

	"tty8/console"
	"tty8/tui/term"
)

const (
	usualDelay = 500 * time.Millisecond // before a keyboard's first repeat, until it is measured
	minDelay   = 150 * time.Millisecond
	maxDelay   = time.Second
	delaySlack = 60 * time.Millisecond  // how early or late the first repeat may be
	repeatGap  = 100 * time.Millisecond // closer than this, two presses are the keyboard's doing
	actionHold = 250 * time.Millisecond // long enough for a full jump
	carryHold  = 700 * time.Millisecond // long enough to land from one
)

const directions = console.Left | console.Right | console.Up | console.Down

// A holder guesses which buttons are down, on a terminal that does not report releases.
//
// There a held key sends a press, then nothing for a while, then fast repeats; and another key
// stops those repeats for good. So a direction is held until its repeats are due, and an action
// keeps the direction going, or nobody could jump while running.
type holder struct {
	until  [8]time.Time    // when each button comes up, by its bit
	unseen console.Buttons // pressed since the last tick
	shown  console.Buttons // down in the last tick
	delay  time.Duration   // before this keyboard's first repeat

	// The current streak of presses of one button.
	last     console.Buttons
	lastTime time.Time
	lastGap  time.Duration
}

func newHolder() holder { return holder{delay: usualDelay} }

// key takes in an event of the key for one button.
func (h *holder) key(button console.Buttons, action term.Action, now time.Time) {
	if action == term.Release {
		h.hold(button, time.Time{})
		return
	}
	repeat := h.repeats(button, now) || action == term.Repeat
	if !repeat {
		h.unseen |= button
	}
	switch {
	case button&directions == 0:
		h.hold(h.down(now)&directions, now.Add(carryHold))
		if repeat {
			h.extend(button, now.Add(repeatGap))
		} else {
			h.hold(button, now.Add(actionHold))
		}
	case repeat:
		h.hold(button, now.Add(repeatGap))
	default:
		h.hold(cancelledBy(button), time.Time{})
		h.hold(button, now.Add(h.delay+delaySlack))
	}
}

// repeats reports whether a press looks like the keyboard's doing, and learns its delay.
func (h *holder) repeats(button console.Buttons, now time.Time) bool {
	gap, gapBefore := now.Sub(h.lastTime), h.lastGap
	if button != h.last {
		gap = maxDelay // nothing to do with the press before
	}
	h.last, h.lastTime, h.lastGap = button, now, gap
	if gap < repeatGap {
		if minDelay < gapBefore && gapBefore < maxDelay {
			h.delay = gapBefore
		}
		return true
	}
	// This may as well be a second tap. For an action assume so: a lost jump is the worse mistake.
	return button&directions != 0 && (gap-h.delay).Abs() <= delaySlack
}

// cancelledBy returns the directions that end at once when another is pressed. Down is the brake.
func cancelledBy(direction console.Buttons) console.Buttons {
	switch direction {
	case console.Left:
		return console.Right
	case console.Right:
		return console.Left
	case console.Up:
		return console.Down
	}
	return directions
}

// tick returns the buttons for the next tick. Every press is down for at least one, and is up
// for the one before, so that the cart sees each.
func (h *holder) tick(now time.Time) console.Buttons {
	again := h.unseen & h.shown
	h.shown = (h.down(now) | h.unseen) &^ again
	h.unseen = again
	return h.shown
}

// releaseAll lets go of everything, and keeps what it has learnt of the keyboard.
func (h *holder) releaseAll() { *h = holder{delay: h.delay} }

func (h *holder) down(now time.Time) console.Buttons {
	var buttons console.Buttons
	for bit, until := range h.until {
		if now.Before(until) {
			buttons |= 1 << bit
		}
	}
	return buttons
}

func (h *holder) hold(buttons console.Buttons, until time.Time) {
	for bit := range h.until {
		if buttons&(1<<bit) != 0 {
			h.until[bit] = until
		}
	}
}

func (h *holder) extend(button console.Buttons, until time.Time) {
	if until.After(h.until[bits.TrailingZeros8(uint8(button))]) {
		h.hold(button, until)
	}
}
