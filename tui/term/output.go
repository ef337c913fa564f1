package term

import (
	"time"

	"tty8/console/notify"
)

func (p *proxy) MayDraw() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if p.pacer.giveUp(now) && p.pacer.acknowledges && p.stream != nil && !isClosed(p.stream.leaving) {
		p.fence() // to learn whether the answers are late or lost
	}
	delay := p.pacer.delay(now)
	if delay > 0 {
		p.retry.Reset(delay)
	}
	if delay > 0 || p.stream != nil && !p.stream.written() {
		p.congestion.held(now)
		return false
	}
	p.retry.Stop()
	p.congestion.allowed(now, p.pacer.linkFull())
	return true
}

// signalReady wakes whoever is waiting to draw, with mu held.
func (p *proxy) signalReady() {
	if !p.congestion.waitingSince.IsZero() {
		notify.Send(p.ready)
	}
}

func (p *proxy) queue(data []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stream != nil {
		p.frame.queued = append(p.frame.queued, data...)
	}
}

// SendFrame sends what tcell has just drawn and what is queued, if that is anything.
func (p *proxy) SendFrame() {
	p.mu.Lock()
	defer p.mu.Unlock()
	s := p.stream
	if s == nil || !p.frame.changed() {
		return
	}
	before := len(s.output)
	s.output = p.frame.moveTo(s.output, p.probe.syncOutput)
	if p.pacer.wantsAck() {
		if p.probe.clients.answer {
			p.send(askClientColor)
		}
		p.send(askStatus)
		p.pacer.sent(len(s.output)-before, time.Now())
	}
	p.progress.Broadcast()
}

// flush waits, up to a timeout, for the output to be written.
func (p *proxy) flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.await(time.Now().Add(leaveTimeout), func() bool { return p.stream.written() })
}
