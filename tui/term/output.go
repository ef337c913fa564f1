package term

import (
	"time"

	"tty8/console/notify"
)

// mayDraw reports whether a frame may go now. If not, ready will say when to ask again.
func (w *wire) mayDraw() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	if w.pacer.giveUp(now) && w.pacer.acknowledges && w.session != nil && !isClosed(w.session.leaving) {
		w.fence() // to learn whether the answers are late or lost
	}
	delay := w.pacer.delay(now)
	if delay > 0 {
		w.retry.Reset(delay)
	}
	if delay > 0 || w.session != nil && !w.session.written() {
		w.strain.held(now)
		return false
	}
	w.retry.Stop()
	w.strain.allowed(now, w.pacer.linkFull())
	return true
}

// offerFrame wakes whoever is waiting to draw, with mu held.
func (w *wire) offerFrame() {
	if !w.strain.waitingSince.IsZero() {
		notify.Send(w.ready)
	}
}

func (w *wire) queue(data []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.session != nil {
		w.frame.queued = append(w.frame.queued, data...)
	}
}

// sendFrame sends what tcell has just drawn and what is queued, if that is anything.
func (w *wire) sendFrame() {
	w.mu.Lock()
	defer w.mu.Unlock()
	s := w.session
	if s == nil || !w.frame.changed() {
		return
	}
	before := len(s.output)
	s.output = w.frame.moveTo(s.output, w.findings.syncOutput)
	if w.pacer.wantsAck() {
		w.send(askStatus)
		w.pacer.sent(len(s.output)-before, time.Now())
	}
	w.progress.Broadcast()
}

// flush waits a while for the output to be written.
func (w *wire) flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.await(time.Now().Add(leavePatience), func() bool { return w.session.written() })
}
