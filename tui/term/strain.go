package term

import "time"

const (
	strainPeriod  = 2 * time.Second
	slowShare     = 4  // The link is slow once frames are skipped for a quarter of a period,
	calmShare     = 20 // and recovering while they are for under a twentieth.
	firstRecovery = 20 * time.Second
)

// A strain judges whether a link keeps up, by how long frames are kept waiting.
//
// Whoever hears that it is slow will send less, after which it seems fine. So recovery takes
// long, and twice as long each time, or the picture would keep changing its form.
type strain struct {
	slow bool

	waitingSince time.Time // zero unless a frame is waiting
	periodStart  time.Time
	skipped      time.Duration // in this period
	calm         time.Duration // since the last period that was not
	recovery     time.Duration
}

// held records that a frame may not go yet.
func (s *strain) held(now time.Time) {
	if s.waitingSince.IsZero() {
		s.waitingSince = now
	}
}

// allowed records that a frame may go. Its wait counts only if the link is full.
func (s *strain) allowed(now time.Time, linkFull bool) {
	if s.periodStart.IsZero() {
		s.periodStart = now
	}
	if linkFull && !s.waitingSince.IsZero() {
		// One long wait is a hiccup, and must not be enough.
		s.skipped += min(max(now.Sub(s.waitingSince)-frameTime, 0), strainPeriod/slowShare/2)
	}
	s.waitingSince = time.Time{}
	if now.Sub(s.periodStart) >= strainPeriod {
		s.judge()
		s.periodStart, s.skipped = now, 0
	}
}

func (s *strain) judge() {
	switch {
	case s.skipped < strainPeriod/calmShare:
		s.calm += strainPeriod
		s.slow = s.slow && s.calm < s.recovery
	case s.skipped >= strainPeriod/slowShare && !s.slow:
		s.slow, s.calm, s.recovery = true, 0, max(2*s.recovery, firstRecovery)
	default:
		s.calm = 0
	}
}
