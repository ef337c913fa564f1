package term

import "time"

// probeTimeout is the longest that the first frame waits for the terminal's answers.
const probeTimeout = 50 * time.Millisecond

// startProbe asks the terminal what it can do, and waits briefly. Later answers become events.
func (p *proxy) startProbe() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stream != nil {
		p.probeStart = time.Now()
		p.ask(p.decoder.mode.request(), askFeatures, askStatus)
		p.pacer.sent(len(askFeatures), p.probeStart)
		p.fence()
		p.await(p.probeStart.Add(probeTimeout), func() bool { return p.fencesPending == 0 })
	}
	p.reported = new(p.capabilities())
}

// ask sends queries, with mu held, unless it is too late to read their answers.
func (p *proxy) ask(queries ...string) {
	if p.stream != nil && !isClosed(p.stream.leaving) {
		p.send(queries...)
	}
}

// fence sends a query whose answer proves that all earlier queries have been handled.
func (p *proxy) fence() {
	p.send(askFence)
	p.fencesPending++
	p.pacer.fenceSent()
}

func (p *proxy) SetKeyMode(mode KeyMode) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if mode != p.decoder.mode {
		p.decoder.mode = mode
		p.ask(mode.request())
	}
}

// resume restores the modes that tcell's Resume does not.
func (p *proxy) resume() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ask(p.decoder.mode.request())
	if p.probe.sixelColors != 0 {
		p.ask(raiseSixelColors)
	}
}

// handleTokens handles tokens from the terminal.
func (p *proxy) handleTokens(s *stream, tokens []token) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, tok := range tokens {
		seq := parseSequence(tok)
		data, wrapped := win32Byte(seq)
		if !wrapped {
			p.handleToken(s, tok, seq)
			continue
		}
		for _, tok := range s.nested.feed(data) {
			p.handleToken(s, tok, parseSequence(tok))
		}
	}
	p.reportCapabilities()
}

func (p *proxy) handleToken(s *stream, tok token, seq sequence) {
	p.probe.learn(tok, seq)
	switch {
	case (seq.form == "n" || seq.form == "?n") && seq.param(0) == 0:
		p.pacer.acknowledged(time.Now())
		p.signalReady()
	case seq.form == "?c":
		p.fenceAnswered(s)
	case seq.form == "?u":
		p.kittyFlags = seq.param(0)
		p.decoder.setReleases(p.kittyFlags&kittyReleases != 0)
		p.reportCapabilities() // before the keys that it applies to
	case !isClosed(s.leaving):
		if p.decoder.detectWin32Releases(seq) {
			p.reportCapabilities()
		}
		p.decoder.decode(tok)
	}
}

func (p *proxy) fenceAnswered(s *stream) {
	if p.fencesPending == 0 {
		return
	}
	p.fencesPending--
	p.fencesPassed++
	p.pacer.fenceAnswered()
	if queries := p.probe.nextQueries(p.fencesPassed); queries != "" && !isClosed(s.leaving) {
		p.send(queries)
		p.fence()
	}
	p.signalReady()
	p.progress.Broadcast()
}

// reportCapabilities posts an event if the capabilities differ from those last reported.
func (p *proxy) reportCapabilities() {
	if now := p.capabilities(); p.reported != nil && now != *p.reported {
		*p.reported = now
		p.decoder.post(&CapabilitiesEvent{now, time.Now()})
	}
}

func (p *proxy) capabilities() Capabilities {
	c := p.probe.capabilities(p.window)
	c.KeyReleases, c.Acknowledges = p.decoder.releases, p.pacer.acknowledges
	return c
}
