package arcade

import (
	"sync/atomic"

	"tty8/tui/arcade/datadir"
	"tty8/tui/session"
)

// counters count sessions since the arcade opened.
type counters struct{ begun, failed, panics atomic.Int64 }

// Stats are an arcade's figures at one moment.
type Stats struct {
	People                int64
	Sessions              map[string]int64 // by kind of activity, or "command" for those with no screen
	Begun, Failed, Panics int64            // sessions, since the arcade opened
	DiskUsed, DiskLimit   datadir.Size
	Bans                  int64
	Closing               bool
}

// Stats may be called from any goroutine.
func (a *Arcade) Stats() Stats {
	const noScreen = "command"
	s := Stats{
		Sessions: map[string]int64{noScreen: 0}, Begun: a.counters.begun.Load(), Failed: a.counters.failed.Load(), Panics: a.counters.panics.Load(),
		DiskUsed: a.data.Used(), DiskLimit: a.config.Disk.Total, Bans: int64(len(a.rules.Bans())), Closing: a.closing.Load(),
	}
	for kind := session.Browsing; kind <= session.Editing; kind++ {
		s.Sessions[kind.String()] = 0
	}
	people := map[string]bool{}
	for _, v := range a.visitors.all() {
		people[v.person.ID] = true
		if v.canBeLookedAt() {
			s.Sessions[v.activity.get().Kind.String()]++
		} else {
			s.Sessions[noScreen]++
		}
	}
	s.People = int64(len(people))
	return s
}
