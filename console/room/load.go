package room

import (
	"sync"
	"time"
)

const (
	loadPeriod    = 250 * time.Millisecond
	busyShare     = 8  // The level rises by 1 when 1/8 of a period's ticks are late.
	overloadShare = 2  // It rises by 2 when more than 1/2 are.
	calmShare     = 50 // It falls by 1 after calmTime in which at most 1/50 are.
	calmTime      = 3 * loadPeriod
	maxLevel      = 6
)

// A Load decides how many frames a busy server's rooms skip, so that their ticks stay on time.
// Drawing has a higher priority than the carts' processes, so the scheduler would not slow it.
type Load struct {
	mu          sync.Mutex
	level       int
	ticks, late int // in this period
	periodStart time.Time
	calmSince   time.Time
}

// frameIntervals says how many ticks apart frames are shown.
type frameIntervals struct{ cells, images int }

// recordTick counts a tick of any room, and returns the intervals to use.
func (l *Load) recordTick(late bool) frameIntervals {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ticks++
	if late {
		l.late++
	}
	if now := time.Now(); now.Sub(l.periodStart) >= loadPeriod {
		l.adjustLevel(now)
		l.ticks, l.late, l.periodStart = 0, 0, now
	}
	// An image costs many times what cells do, so images are skipped first.
	return frameIntervals{cells: max(l.level, 1), images: max(3*l.level, 1)}
}

func (l *Load) adjustLevel(now time.Time) {
	switch {
	case l.late*overloadShare > l.ticks:
		l.level, l.calmSince = min(l.level+2, maxLevel), now
	case l.late*busyShare >= l.ticks:
		l.level, l.calmSince = min(l.level+1, maxLevel), now
	case l.late*calmShare > l.ticks:
		l.calmSince = now
	case now.Sub(l.calmSince) >= calmTime:
		l.level, l.calmSince = max(l.level-1, 0), now
	}
}
