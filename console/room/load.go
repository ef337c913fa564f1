package room

import (
	"sync"
	"time"
)

const (
	loadPeriod   = 250 * time.Millisecond
	busyShare    = 8  // Frames are thinned once this share of a period's ticks are late,
	swampedShare = 2  // twice as fast past this,
	calmShare    = 50 // and come back after calmSpell with no more than this.
	calmSpell    = 3 * loadPeriod
	maxLevel     = 6
)

// A load is how far all of a server's rooms thin out their frames, so that their ticks keep time.
// Drawing outranks the carts' processes, so it has to be told to give way.
type load struct {
	mu          sync.Mutex
	level       int
	ticks, late int // in this period
	periodStart time.Time
	calmSince   time.Time
}

// A pace is how many ticks apart frames are shown.
type pace struct{ cells, images int }

// note counts a tick of any room, and returns the pace to keep.
func (l *load) note(late bool) pace {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ticks++; late {
		l.late++
	}
	if now := time.Now(); now.Sub(l.periodStart) >= loadPeriod {
		l.judge(now)
		l.ticks, l.late, l.periodStart = 0, 0, now
	}
	// An image costs many times what cells do, and so goes first.
	return pace{cells: max(l.level, 1), images: max(3*l.level, 1)}
}

func (l *load) judge(now time.Time) {
	switch {
	case l.late*swampedShare > l.ticks:
		l.level, l.calmSince = min(l.level+2, maxLevel), now
	case l.late*busyShare >= l.ticks:
		l.level, l.calmSince = min(l.level+1, maxLevel), now
	case l.late*calmShare > l.ticks:
		l.calmSince = now
	case now.Sub(l.calmSince) >= calmSpell:
		l.level, l.calmSince = max(l.level-1, 0), now
	}
}
