package term

import (
	"context"
	"slices"
	"time"
	"unicode"

	"tty8/tui/keystate"
)

const (
	pollInterval = 8 * time.Millisecond // half a tick

	// maxMisses is how many presses in a row the system may not see, and still be trusted.
	maxMisses = 3

	// A key held for minRepeatDelay may have repeats on their way, for up to repeatLag after it comes up.
	minRepeatDelay = 120 * time.Millisecond
	repeatLag      = 250 * time.Millisecond
)

// systemKeys adds releases to the presses of a terminal that reports none, by asking the operating
// system. It asks only about keys that the terminal has delivered, and only until they come up.
type systemKeys struct {
	keyboards []keystate.Keyboard
	trusted   string // the name of the keyboard that saw the last press, or "" if none is trusted
	misses    int    // presses since then
	down      []systemKey
	lifted    []systemKey // lately, and perhaps with repeats still to arrive
}

// A systemKey is a press that a keyboard has confirmed.
type systemKey struct {
	key      Key
	keyboard keystate.Keyboard
	code     keystate.Code
	changed  time.Time // when it went down, or came up
}

func (k Key) unmodified() keystate.Key {
	k = k.Normalize()
	return keystate.Key{Code: k.Code, Rune: unicode.ToLower(k.Rune)}
}

// press returns the events for a key from the terminal, which may be a press or a repeat.
func (s *systemKeys) press(key Key, now time.Time) []KeyEvent {
	events := s.poll(now)
	event := func(key Key, action Action) KeyEvent { return KeyEvent{key, action, now, true} }
	same := func(other systemKey) bool { return other.key.unmodified() == key.unmodified() }
	if i := slices.IndexFunc(s.down, same); i >= 0 {
		return append(events, event(s.down[i].key, Repeat))
	}
	held, action, found := s.find(key, now)
	switch {
	case found && action == Press:
		s.down = append(s.down, held)
		s.trusted, s.misses = held.keyboard.Name(), 0
		return append(events, event(key, Press))
	case found:
		return append(events, event(held.key, Repeat))
	case slices.ContainsFunc(s.lifted, same):
		return events
	case s.trusted != "" && s.knows(key):
		s.misses++
		if s.misses < maxMisses { // a tap that was over before it arrived
			return append(events, event(key, Press), event(key, Release))
		}
		s.trusted = ""
	}
	return append(events, KeyEvent{key, Press, now, false})
}

// find looks for the physical key that typed key. One that is held already is repeating under
// another name, as 1 does when Shift goes down.
func (s *systemKeys) find(key Key, now time.Time) (held systemKey, action Action, found bool) {
	for _, keyboard := range s.keyboards {
		for _, code := range keyboard.Codes(key.unmodified()) {
			i := slices.IndexFunc(s.down, func(k systemKey) bool { return k.code == code && k.keyboard.Name() == keyboard.Name() })
			if i >= 0 {
				held, found = s.down[i], true
			} else if keyboard.IsDown(code) {
				return systemKey{key, keyboard, code, now}, Press, true
			}
		}
		if found {
			break
		}
	}
	return held, Repeat, found
}

// knows reports whether the trusted keyboard could have seen a key.
func (s *systemKeys) knows(key Key) bool {
	return slices.ContainsFunc(s.keyboards, func(k keystate.Keyboard) bool {
		return k.Name() == s.trusted && len(k.Codes(key.unmodified())) > 0
	})
}

// poll returns a release for each key that has come up.
func (s *systemKeys) poll(now time.Time) []KeyEvent {
	return s.release(now, func(k systemKey) bool { return !k.keyboard.IsDown(k.code) })
}

func (s *systemKeys) releaseAll(now time.Time) []KeyEvent {
	return s.release(now, func(systemKey) bool { return true })
}

func (s *systemKeys) release(now time.Time, isUp func(systemKey) bool) (events []KeyEvent) {
	s.lifted = slices.DeleteFunc(s.lifted, func(k systemKey) bool { return now.Sub(k.changed) > repeatLag })
	var down []systemKey
	for _, k := range s.down {
		if !isUp(k) {
			down = append(down, k)
			continue
		}
		events = append(events, KeyEvent{k.key, Release, now, true})
		if now.Sub(k.changed) >= minRepeatDelay {
			k.changed = now
			s.lifted = append(s.lifted, k)
		}
	}
	s.down = down
	return events
}

// useKeyboards has releases read from the system's keyboards until ctx ends, and then closes them.
func (p *proxy) useKeyboards(ctx context.Context, keyboards []keystate.Keyboard) {
	p.mu.Lock()
	p.decoder.system.keyboards = keyboards
	p.mu.Unlock()
	<-ctx.Done()
	p.mu.Lock()
	p.decoder.system = systemKeys{}
	p.mu.Unlock()
	for _, keyboard := range keyboards {
		keyboard.Close()
	}
}

// pollKeyboards posts the releases that the system has seen, and reports whether any key is still down.
func (p *proxy) pollKeyboards() (anyDown bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	d := p.decoder
	if d.mode == GameKeys {
		d.postKeys(d.system.poll(time.Now()))
	} else {
		d.postKeys(d.system.releaseAll(time.Now()))
	}
	return len(d.system.down) > 0
}

// ReleaseSource names what reports key releases in a game: "terminal", or a system such as "X11".
// It is empty if nothing does. A system is named only once it has seen a press that the terminal sent.
func (t *Terminal) ReleaseSource() string { return t.screen.link.Status().ReleaseSource }
