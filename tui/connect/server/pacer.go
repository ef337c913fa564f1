package server

import (
	"slices"
	"time"
)

const (
	queueTarget = 20 * time.Millisecond  // the most that anything should wait on the link
	minPatience = 50 * time.Millisecond  // A shorter run of late acknowledgements is only jitter.
	basePeriod  = 5 * time.Second        // The base round trip is the least of this period and the last.
	soundLimit  = 250 * time.Millisecond // Sound that would wait for longer is dropped.
	pingPeriod  = 60 * time.Millisecond  // Reading an acknowledgement costs the server as much as sending a frame.
	silentAfter = time.Second

	minLateAcks = 4 // Fewer in a row are only jitter too.

	firstWindow      = 4 << 10
	minPart, maxPart = 256, 16 << 10
	maxFlights       = 1 << 10

	// Bytes for a tick of sound: from 23 to 106 kbit/s.
	minSoundBudget, maxSoundBudget = 48, 220
)

// A flight is what was written up to a ping that has not been answered.
type flight struct {
	messages int // sent so far, including these
	bulk     int // its bytes of updates and files
	sent     time.Time
}

// A pacer keeps the link's queue short, by watching how the round trip grows. It limits the bytes of updates
// and files that are in flight. Sound is not counted, and is made coarser only once they are at their least.
type pacer struct {
	flights  []flight
	bulk     int // in flight
	unasked  int // of those bytes, the ones since the last ping
	lastPing time.Time
	window   int
	limited  bool // the window has held something back since the last acknowledgement

	soundBudget float64

	least       [2]time.Duration // round trips, in this period and the last
	periodStart time.Time
	lateSince   time.Time // zero if the last acknowledgement was on time
	lateAcks    int       // since then
	lastAck     time.Time

	roundTrip, jitter time.Duration
}

func newPacer() pacer { return pacer{window: firstWindow, soundBudget: maxSoundBudget} }

// hasRoom reports whether more of an update or a file may go now.
func (p *pacer) hasRoom() bool {
	p.limited = p.limited || p.bulk >= p.window
	return p.bulk < p.window
}

// partSize returns how much may go in one piece, which no sound can overtake.
func (p *pacer) partSize() int { return min(max(p.window/4, minPart), maxPart) }

// sent records a write, and reports whether it must end in a ping.
func (p *pacer) sent(bulk int, now time.Time) (ping bool) {
	p.bulk, p.unasked = p.bulk+bulk, p.unasked+bulk
	return now.Sub(p.lastPing) >= pingPeriod || bulk > 0 && p.bulk >= p.window/2
}

// pinged records a ping, which is the last of so many messages.
func (p *pacer) pinged(messages int, now time.Time) {
	bulk := p.unasked
	p.unasked, p.lastPing = 0, now
	if last := len(p.flights) - 1; last+1 == maxFlights {
		p.flights[last].messages = messages
		p.flights[last].bulk += bulk
		return
	}
	p.flights = append(p.flights, flight{messages, bulk, now})
}

// acknowledged records that so many messages have arrived.
func (p *pacer) acknowledged(messages int, now time.Time) {
	count, bulk := 0, 0
	for count < len(p.flights) && p.flights[count].messages <= messages {
		bulk += p.flights[count].bulk
		count++
	}
	if count == 0 {
		return
	}
	took := now.Sub(p.flights[count-1].sent)
	p.flights, p.bulk = slices.Delete(p.flights, 0, count), p.bulk-bulk
	p.measure(took, now)
	p.adjust(took > p.base()+queueTarget, bulk, now)
}

func (p *pacer) measure(took time.Duration, now time.Time) {
	switch {
	case p.lastAck.IsZero():
		p.least, p.periodStart, p.roundTrip = [2]time.Duration{took, took}, now, took
	case now.Sub(p.periodStart) > basePeriod:
		p.least, p.periodStart = [2]time.Duration{took, p.least[0]}, now
	}
	p.least[0], p.lastAck = min(p.least[0], took), now
	// As TCP does: RFC 6298.
	p.jitter += ((took - p.roundTrip).Abs() - p.jitter) / 4
	p.roundTrip += (took - p.roundTrip) / 8
}

func (p *pacer) base() time.Duration { return min(p.least[0], p.least[1]) }

func (p *pacer) adjust(late bool, bulk int, now time.Time) {
	p.lateAcks++
	switch {
	case !late:
		if p.limited {
			p.window += bulk / 4
		}
		p.soundBudget = min(p.soundBudget+0.3, maxSoundBudget)
		p.lateSince = time.Time{}
	case p.lateSince.IsZero():
		p.lateSince, p.lateAcks = now, 1
	case now.Sub(p.lateSince) >= max(p.roundTrip, minPatience) && p.lateAcks >= minLateAcks:
		if p.window < minPart {
			p.soundBudget = max(p.soundBudget*3/4, minSoundBudget)
		}
		p.window, p.lateSince, p.lateAcks = max(p.window/2, 1), now, 0
	}
	p.limited = p.bulk >= p.window
}

// overdue returns how much longer than the base round trip the oldest ping has been in flight.
func (p *pacer) overdue(now time.Time) time.Duration {
	if len(p.flights) == 0 {
		return 0
	}
	return now.Sub(p.flights[0].sent) - p.base()
}

// silent reports whether the client has stopped answering.
func (p *pacer) silent(now time.Time) bool {
	return p.overdue(now) > silentAfter && now.Sub(p.lastAck) > silentAfter
}
