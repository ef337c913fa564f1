package keys

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/term"
)

const (
	stepHold     = 100 * time.Millisecond // a few pixels of walking
	hopHold      = 50 * time.Millisecond  // a low jump, where letting go cuts one short
	carryHold    = 700 * time.Millisecond // long enough to land from a full jump
	tapPace      = 400 * time.Millisecond // a second press within this is someone tapping
	simultaneous = 50 * time.Millisecond  // two keys within this were pressed as one
)

// guess handles a press from a terminal that sends one for each repeat, and never a release.
func (k *Keyboard) guess(h *hold, event term.KeyEvent) {
	now := event.Time
	cause, tapping := k.repeats.observe(h.key, now)
	if cause == pressed {
		k.guessed++
	}
	if !h.isDirection() && !h.hop {
		k.lockable = chordOf(event.Key)
	}
	switch {
	case h.locked:
		h.release()
	case cause == repeated:
		k.repeat(h, now)
		return
	case cause == ambiguous && (!h.isDirection() || h.down(now)):
		k.deferDecision(h, now)
	case h.isDirection():
		k.pressDirection(h, now, cause == ambiguous || tapping || k.style == Tap || event.Mod&tcell.ModShift != 0)
	default:
		k.press(h, now)
		h.until = now.Add(k.actionHold(h))
	}
	k.carryRuns(h.action, now)
}

// carryRuns assumes that the directions whose repeats a press has stopped are still held. Otherwise
// nobody could jump while running, and two players would stop each other.
func (k *Keyboard) carryRuns(pressed action, now time.Time) {
	for _, other := range k.holds {
		if other.running(now) && !(pressed.isDirection() && pressed.player == other.player) {
			other.extend(now.Add(max(carryHold, k.repeats.firstWait())))
		}
	}
}

// lock handles the lock key, c. It keeps the last key down, as its repeats would not outlast steering.
func (k *Keyboard) lock(c chord, now time.Time) {
	if k.lockable == (chord{}) {
		return
	}
	k.repeats.observe(c.key, now)
	h := k.holdFor(k.lockable)
	h.locked, h.decideAt = true, time.Time{}
	k.carryRuns(h.action, now)
}

// releaseGuesses ends every guess, once an exact press shows that none is needed.
func (k *Keyboard) releaseGuesses() {
	k.lockable = chord{}
	for _, h := range k.holds {
		if !h.certain {
			h.release()
		}
	}
}

// actionHold is how long a press holds anything but a direction. It lasts until the repeats
// would begin, because to let go and then be proved wrong would make a second press.
func (k *Keyboard) actionHold(h *hold) time.Duration {
	if h.hop {
		return hopHold
	}
	return k.repeats.firstWait()
}

// pressDirection starts a direction, as a step or as a run.
func (k *Keyboard) pressDirection(h *hold, now time.Time, step bool) {
	for _, other := range k.holds {
		if other != h && other.player == h.player && other.isDirection() && cancels(h.button, other, now) {
			other.release()
		}
	}
	k.press(h, now)
	h.step, h.until = step, now.Add(k.repeats.firstWait())
	if step {
		h.until = now.Add(max(stepHold, k.repeats.nextWait()))
	}
}

// cancels reports whether pressing a direction cancels another. Down is the brake, unless it is half
// of a diagonal.
func cancels(direction console.Buttons, other *hold, now time.Time) bool {
	switch direction | other.button {
	case console.Left | console.Right, console.Up | console.Down:
		return true
	}
	return direction == console.Down && now.Sub(other.since) > simultaneous
}

// repeat keeps a key down, and with it the directions whose repeats it stopped.
func (k *Keyboard) repeat(h *hold, now time.Time) {
	wait := k.repeats.nextWait()
	h.decideAt, h.step, h.until = time.Time{}, false, now.Add(wait)
	switch {
	case h.hop:
		h.until = time.Time{}
	case !h.isDirection():
		h.extend(now.Add(2 * wait)) // letting go late costs less than a second press
	}
	for _, other := range k.holds {
		if other.running(now) {
			other.extend(now.Add(wait))
		}
	}
}

// deferDecision leaves a key as it is until the next repeat is overdue. See [Keyboard.decideDeferred].
func (k *Keyboard) deferDecision(h *hold, now time.Time) {
	h.decideAt = now.Add(k.repeats.nextWait())
	if h.down(now) {
		h.until = h.decideAt
	}
	for _, other := range k.holds {
		if other.running(now) {
			other.extend(h.decideAt) // the other half of a diagonal
		}
	}
}

// decideDeferred counts as a press each ambiguous event that no repeat has followed.
func (k *Keyboard) decideDeferred(now time.Time) {
	for _, h := range k.holds {
		if h.decideAt.IsZero() || now.Before(h.decideAt) {
			continue
		}
		k.press(h, h.decideAt)
		if h.isDirection() {
			h.extend(h.decideAt.Add(stepHold / 2)) // it has been moving while it waited
		} else {
			h.extend(h.decideAt.Add(k.actionHold(h)))
		}
		h.decideAt = time.Time{}
	}
}
