package term

import (
	"slices"
	"time"
)

const (
	frameTime  = time.Second / 60
	rateSpan   = 500 * time.Millisecond // over which the link's rate is measured
	minWindow  = 4 << 10                // bytes that may always be in flight
	smallFrame = 1500                   // bytes whose transmission time is negligible
	maxFlights = 1 << 12

	// How long to wait for an answer before going on without.
	localFirstTimeout = 100 * time.Millisecond
	answerTimeout     = time.Second
	slowestRate       = 32 << 10 // bytes a second, to allow a large frame its time

	// A remote terminal that falls silent is most likely cut off, with everything sent to it
	// piling up in buffers that it will have to get through later.
	silentInterval = 100 * time.Millisecond
)

// A flight is the size of a frame and the time that it was sent or acknowledged.
type flight struct {
	bytes int
	time  time.Time
	alone bool // nothing was ahead of it
}

// A pacer decides when a frame may be sent, so that none waits in a queue on the way.
//
// Back-pressure comes seconds too late for that. Instead the terminal acknowledges each frame,
// and the bytes in flight are kept to what the link carries in a little over one round trip.
type pacer struct {
	remote       bool
	acknowledges bool      // the terminal has done so at least once
	silent       bool      // it is overdue, and frames go without waiting for it
	silentSince  time.Time // when it last became so
	fenced       int       // how many of inFlight were sent before the newest fence

	inFlight          []flight
	acked             []flight // within rateSpan
	lastSent, lastAck time.Time

	base              time.Duration // the round trip with no queue
	roundTrip, jitter time.Duration
}

// wantsAck reports whether frames should ask to be acknowledged.
func (p *pacer) wantsAck() bool { return p.acknowledges || !p.silent }

// sent records a frame that asks to be acknowledged.
func (p *pacer) sent(bytes int, now time.Time) {
	if len(p.inFlight) == maxFlights {
		p.drop(1)
	}
	p.inFlight = append(p.inFlight, flight{bytes, now, len(p.inFlight) == 0})
	p.lastSent = now
}

// delay returns 0 if a frame may go now, or else how long until that may change with no answer.
func (p *pacer) delay(now time.Time) time.Duration {
	switch {
	case p.silent && p.remote && p.acknowledges:
		return max(p.lastSent.Add(silentInterval).Sub(now), 0)
	case p.silent, totalBytes(p.inFlight) < p.window(now):
		return 0
	}
	return p.deadline().Sub(now)
}

// linkFull reports whether frames are queueing on the link, as opposed to waiting for the window to grow.
func (p *pacer) linkFull() bool { return p.silent || p.roundTrip > p.base+frameTime }

// giveUp stops waiting for an answer that is overdue, and reports whether it has just done so.
func (p *pacer) giveUp(now time.Time) bool {
	if p.silent || len(p.inFlight) == 0 || now.Before(p.deadline()) {
		return false
	}
	p.silent, p.silentSince = true, now
	return true
}

// deadline returns when the oldest frame in flight is overdue.
func (p *pacer) deadline() time.Time {
	oldest := p.inFlight[0]
	if !p.acknowledges && !p.remote {
		return oldest.time.Add(localFirstTimeout)
	}
	since := oldest.time
	if p.lastAck.After(since) {
		since = p.lastAck
	}
	return since.Add(answerTimeout + p.base + time.Duration(oldest.bytes)*time.Second/slowestRate)
}

// window returns how many bytes may be in flight. With room to spare over the base round trip,
// it grows until the link is full; with any more, frames would only queue.
func (p *pacer) window(now time.Time) int {
	p.forget(now)
	return max(int(time.Duration(totalBytes(p.acked))*(p.base*3/2+frameTime)/rateSpan), minWindow)
}

// acknowledged records that the oldest frame in flight has arrived.
func (p *pacer) acknowledged(now time.Time) {
	if len(p.inFlight) == 0 {
		return
	}
	frame := p.inFlight[0]
	p.drop(1)
	// The time that a frame spent in a stall says nothing about the link as it is now.
	if !p.acknowledges || frame.time.After(p.silentSince) && !p.silent {
		p.measure(frame, now.Sub(frame.time))
	}
	p.acknowledges, p.silent, p.lastAck = true, false, now
	p.forget(now)
	p.acked = append(p.acked, flight{bytes: frame.bytes, time: now})
}

func (p *pacer) measure(frame flight, took time.Duration) {
	switch {
	case !p.acknowledges:
		p.base, p.roundTrip = took, took
	case took < p.base:
		p.base = took
	case frame.alone && frame.bytes < smallFrame: // The route itself has become longer.
		p.base += (took - p.base) / 8
	}
	// As TCP does: RFC 6298.
	p.jitter += ((took - p.roundTrip).Abs() - p.jitter) / 4
	p.roundTrip += (took - p.roundTrip) / 8
}

// fenceSent records a query whose answer can be told from an acknowledgement.
func (p *pacer) fenceSent() { p.fenced = len(p.inFlight) }

// fenceAnswered drops the frames before the fence: their acknowledgements are not coming.
func (p *pacer) fenceAnswered() {
	p.drop(p.fenced)
	p.silent = !p.acknowledges
}

func (p *pacer) drop(frames int) {
	p.inFlight = slices.Delete(p.inFlight, 0, frames)
	p.fenced = max(p.fenced-frames, 0)
}

func (p *pacer) forget(now time.Time) {
	p.acked = slices.DeleteFunc(p.acked, func(f flight) bool { return now.Sub(f.time) > rateSpan })
}

func totalBytes(flights []flight) int {
	total := 0
	for _, f := range flights {
		total += f.bytes
	}
	return total
}
