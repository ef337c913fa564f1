package term

import "time"

// probePatience is the longest that the first frame waits for the terminal's answers.
const probePatience = 50 * time.Millisecond

// greet asks the terminal what it can do, and waits a moment. Later answers become events.
func (w *wire) greet() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.session != nil {
		w.greeted = time.Now()
		w.ask(w.decoder.mode.request(), askFeatures, askStatus)
		w.pacer.sent(len(askFeatures), w.greeted)
		w.fence()
		w.await(w.greeted.Add(probePatience), func() bool { return w.fencesOwed == 0 })
	}
	w.told = new(w.capabilities())
}

// ask sends queries, with mu held, unless it is too late to read their answers.
func (w *wire) ask(queries ...string) {
	if w.session != nil && !isClosed(w.session.leaving) {
		w.send(queries...)
	}
}

func (w *wire) fence() {
	w.send(askFence)
	w.fencesOwed++
	w.pacer.fenceSent()
}

func (w *wire) setKeyMode(mode KeyMode) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if mode != w.decoder.mode {
		w.decoder.mode = mode
		w.ask(mode.request())
	}
}

// resume asks again for what tcell's own restoring leaves out.
func (w *wire) resume() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ask(w.decoder.mode.request())
	if w.findings.sixelColors != 0 {
		w.ask(raiseSixelColors)
	}
}

// hear takes in what the terminal has sent.
func (w *wire) hear(s *session, tokens []token) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, tok := range tokens {
		seq := parseSequence(tok)
		data, wrapped := win32Byte(seq)
		if !wrapped {
			w.hearToken(s, tok, seq)
			continue
		}
		for _, tok := range s.nested.feed(data) {
			w.hearToken(s, tok, parseSequence(tok))
		}
	}
	w.announce()
}

func (w *wire) hearToken(s *session, tok token, seq sequence) {
	w.findings.learn(tok, seq)
	switch {
	case (seq.form == "n" || seq.form == "?n") && seq.param(0) == 0:
		w.pacer.acknowledged(time.Now())
		w.offerFrame()
	case seq.form == "?c":
		w.fenceAnswered(s)
	case seq.form == "?u":
		w.kittyFlags = seq.param(0)
		w.decoder.setReleases(w.kittyFlags&kittyReleases != 0)
		w.announce() // before the keys that it applies to
	case !isClosed(s.leaving):
		if w.decoder.proveReleases(seq) {
			w.announce()
		}
		w.decoder.decode(tok)
	}
}

func (w *wire) fenceAnswered(s *session) {
	if w.fencesOwed == 0 {
		return
	}
	w.fencesOwed--
	w.fencesPassed++
	w.pacer.fenceAnswered()
	if questions := w.findings.nextQuestions(w.fencesPassed); questions != "" && !isClosed(s.leaving) {
		w.send(questions)
		w.fence()
	}
	w.offerFrame()
	w.progress.Broadcast()
}

// announce posts an event if the capabilities are no longer what the application was told.
func (w *wire) announce() {
	if now := w.capabilities(); w.told != nil && now != *w.told {
		*w.told = now
		w.decoder.post(&CapabilitiesEvent{now, time.Now()})
	}
}

func (w *wire) capabilities() Capabilities {
	c := w.findings.capabilities(w.window)
	c.KeyReleases, c.Acknowledges = w.decoder.releases, w.pacer.acknowledges
	return c
}
