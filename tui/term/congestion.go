package term

import "time"

const (
	congestionPeriod = 2 * time.Second
	slowShare        = 4  // The link is slow once frames are skipped for a quarter of a period,
	calmShare        = 20 // and recovering while they are for under a twentieth.
	firstRecovery    = 20 * time.Second
)

// A congestionMeter detects whether a link keeps up, by how long frames are kept waiting.
//
// The display sends less on a slow link, which then looks fine. So recovery takes long, and twice
// as long each time, or the display mode would keep switching.
type congestionMeter struct {
	slow bool

	waitingSince time.Time // zero unless a frame is waiting
	periodStart  time.Time
	skipped      time.Duration // in this period
	calm         time.Duration // since the last congested period
	recovery     time.Duration
}

// held records that a frame may not go yet.
func (m *congestionMeter) held(now time.Time) {
	if m.waitingSince.IsZero() {
		m.waitingSince = now
	}
}

// allowed records that a frame may go. Its wait counts only if the link is full.
func (m *congestionMeter) allowed(now time.Time, linkFull bool) {
	if m.periodStart.IsZero() {
		m.periodStart = now
	}
	if linkFull && !m.waitingSince.IsZero() {
		// Cap each wait, so that a single stall does not mark the link as slow.
		m.skipped += min(max(now.Sub(m.waitingSince)-frameTime, 0), congestionPeriod/slowShare/2)
	}
	m.waitingSince = time.Time{}
	if now.Sub(m.periodStart) >= congestionPeriod {
		m.endPeriod()
		m.periodStart, m.skipped = now, 0
	}
}

func (m *congestionMeter) endPeriod() {
	switch {
	case m.skipped < congestionPeriod/calmShare:
		m.calm += congestionPeriod
		m.slow = m.slow && m.calm < m.recovery
	case m.skipped >= congestionPeriod/slowShare && !m.slow:
		m.slow, m.calm, m.recovery = true, 0, max(2*m.recovery, firstRecovery)
	default:
		m.calm = 0
	}
}
