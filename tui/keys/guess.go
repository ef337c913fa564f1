package keys

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/term"
)

const (
	stepHold  = 100 * time.Millisecond // a few pixels of walking
	hopHold   = 50 * time.Millisecond  // a low jump, where letting go cuts one short
	carryHold = 700 * time.Millisecond // long enough to land from a full jump
	tapPace   = 400 * time.Millisecond // a second press within this is someone tapping
	together  = 50 * time.Millisecond  // two keys within this were pressed as one
)

// guess takes in a press from a terminal that sends one for each repeat, and never a release.
func (k *Keyboard) guess(h *hold, event term.KeyEvent) {
	now := event.Time
	cause, tapping := k.rhythm.hear(h.key, now)
	switch {
	case cause == machine:
		k.repeat(h, now)
		return
	case cause == either && (!h.steers() || h.down(now)):
		k.doubt(h, now)
	case h.steers():
		k.steer(h, now, cause == either || tapping || k.style == Tap || event.Mod&tcell.ModShift != 0)
	default:
		k.press(h, now)
		h.until = now.Add(k.actionHold(h))
	}
	// This key has silenced whichever was repeating. Assume that is still held, or nobody could
	// jump while running, and two players would stop each other.
	for _, other := range k.holds {
		if other.running(now) && !(h.steers() && h.player == other.player) {
			other.extend(now.Add(max(carryHold, k.rhythm.firstWait())))
		}
	}
}

// actionHold is how long a press holds anything but a direction. It lasts until the repeats
// would begin, because to let go and then be proved wrong would make a second press.
func (k *Keyboard) actionHold(h *hold) time.Duration {
	if h.hop {
		return hopHold
	}
	return k.rhythm.firstWait()
}

// steer starts a direction, as a step or as a run.
func (k *Keyboard) steer(h *hold, now time.Time, step bool) {
	for _, other := range k.holds {
		if other != h && other.player == h.player && other.steers() && ends(h.button, other, now) {
			other.release()
		}
	}
	k.press(h, now)
	h.step, h.until = step, now.Add(k.rhythm.firstWait())
	if step {
		h.until = now.Add(max(stepHold, k.rhythm.nextWait()))
	}
}

// ends reports whether pressing a direction ends another. Down is the brake, unless it is half
// of a diagonal.
func ends(direction console.Buttons, other *hold, now time.Time) bool {
	switch direction | other.button {
	case console.Left | console.Right, console.Up | console.Down:
		return true
	}
	return direction == console.Down && now.Sub(other.since) > together
}

// repeat keeps a key down, and with it the directions that it silenced.
func (k *Keyboard) repeat(h *hold, now time.Time) {
	wait := k.rhythm.nextWait()
	h.verdict, h.step, h.until = time.Time{}, false, now.Add(wait)
	switch {
	case h.hop:
		h.until = time.Time{}
	case !h.steers():
		h.extend(now.Add(2 * wait)) // letting go late costs less than a second press
	}
	for _, other := range k.holds {
		if other.running(now) {
			other.extend(now.Add(wait))
		}
	}
}

// doubt keeps a key as it is until the next repeat is overdue. See [Keyboard.settle].
func (k *Keyboard) doubt(h *hold, now time.Time) {
	h.verdict = now.Add(k.rhythm.nextWait())
	if h.down(now) {
		h.until = h.verdict
	}
	for _, other := range k.holds {
		if other.running(now) {
			other.extend(h.verdict) // the other half of a diagonal
		}
	}
}

// settle counts as a press each doubtful event that no repeat has followed.
func (k *Keyboard) settle(now time.Time) {
	for _, h := range k.holds {
		if h.verdict.IsZero() || now.Before(h.verdict) {
			continue
		}
		k.press(h, h.verdict)
		if h.steers() {
			h.extend(h.verdict.Add(stepHold / 2)) // it has been moving while it waited
		} else {
			h.extend(h.verdict.Add(k.actionHold(h)))
		}
		h.verdict = time.Time{}
	}
}
