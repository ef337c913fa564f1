package keys

import "time"

// Timing is how a keyboard repeats a held key. The zero Timing is one not yet learnt.
type Timing struct {
	Delay    time.Duration // from the press to the first repeat
	Interval time.Duration // between repeats
}

const (
	// Until the timing is learnt, allow for the usual settings of every desktop.
	earliestDelay   = 250 * time.Millisecond
	latestDelay     = 660 * time.Millisecond
	unknownInterval = 65 * time.Millisecond

	// What can be learnt. Nobody taps a key as fast as maxInterval for long.
	minDelay       = 120 * time.Millisecond
	maxDelay       = 1200 * time.Millisecond
	minInterval    = 5 * time.Millisecond
	maxInterval    = 100 * time.Millisecond
	repeatsToLearn = 3

	tolerance = 35 * time.Millisecond // how far off its time an event may be, with no link at all
)

func (t Timing) plausible() bool {
	return minDelay <= t.Delay && t.Delay <= maxDelay &&
		minInterval <= t.Interval && t.Interval <= maxInterval && t.Delay > 2*t.Interval
}

// A cause is why a terminal sent a key.
type cause uint8

const (
	pressed   cause = iota // a new press
	repeated               // the keyboard is repeating it
	ambiguous              // it came just when a repeat was due; whether another follows will tell
)

// A repeatDetector tells presses from repeats by the time between them, and learns the keyboard's timing.
// It follows one key, because only the last key pressed repeats.
type repeatDetector struct {
	timing Timing
	jitter time.Duration

	key   key
	last  time.Time
	gap   time.Duration // before the last event; maxDelay or more if that was the key's first
	cause cause

	// The current burst of quick events.
	start  time.Time
	pause  time.Duration // before it, or 0 if that cannot have been the repeat delay
	length int
}

// slack is how far off its time an event may be.
func (r *repeatDetector) slack() time.Duration { return tolerance + r.jitter }

// firstWait is the longest that a held key stays silent after its press.
func (r *repeatDetector) firstWait() time.Duration {
	_, latest, _ := r.expected()
	return latest + r.slack()
}

// nextWait is the longest that a held key stays silent once it repeats.
func (r *repeatDetector) nextWait() time.Duration {
	_, _, interval := r.expected()
	return interval + r.slack()
}

func (r *repeatDetector) expected() (earliest, latest, interval time.Duration) {
	if r.timing == (Timing{}) {
		return earliestDelay, latestDelay, unknownInterval
	}
	return r.timing.Delay, r.timing.Delay, r.timing.Interval
}

// observe records an event, and returns its cause and whether it is one of a series of taps.
func (r *repeatDetector) observe(k key, now time.Time) (c cause, tapping bool) {
	gap := now.Sub(r.last)
	if k != r.key {
		gap, r.cause = maxDelay, pressed
	}
	c, tapping = r.classify(gap), r.cause != repeated && gap < tapPace
	r.learn(gap, now)
	r.key, r.last, r.gap, r.cause = k, now, gap, c
	return c, tapping
}

func (r *repeatDetector) classify(gap time.Duration) cause {
	earliest, _, interval := r.expected()
	switch {
	case gap <= interval+tolerance/2, r.cause != pressed && gap <= r.nextWait():
		return repeated
	case r.cause == repeated && gap <= 2*r.nextWait(): // the link may have stalled
		return ambiguous
	case r.cause != repeated && gap < maxDelay && earliest-r.slack() <= gap && gap <= r.firstWait():
		return ambiguous
	}
	return pressed
}

// learn looks for a lone event, a pause and then a burst. It does not use classify, because a
// timing stored for another keyboard would then never be corrected.
func (r *repeatDetector) learn(gap time.Duration, now time.Time) {
	if gap > maxInterval {
		r.start, r.pause, r.length = now, 0, 0
		if r.gap > maxInterval && gap < maxDelay {
			r.pause = gap
		}
		return
	}
	r.length++
	seen := Timing{r.pause, now.Sub(r.start) / time.Duration(r.length)}
	if r.length < repeatsToLearn || !seen.plausible() {
		return
	}
	if r.length == repeatsToLearn && (seen.Delay-r.timing.Delay).Abs() <= 2*r.slack() {
		r.pause = (3*r.timing.Delay + seen.Delay) / 4 // the same keyboard: average out the jitter
	}
	r.timing = Timing{r.pause, seen.Interval}
}
