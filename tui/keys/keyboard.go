// Package keys turns a terminal's key events into what a cart sees held on each tick.
//
// [Bindings] say what each key is for, and a [Keyboard] tracks which are down. That is easy where
// releases are reported. Elsewhere a held key sends a press, then nothing for the
// repeat delay, then more presses, until it is let go or any other key is pressed. There the
// keyboard guesses, by the rules in docs/guide/keys.md. It reads no clock: all times are passed in.
package keys

import (
	"math/bits"
	"slices"
	"sync"
	"time"

	"tty8/console"
	"tty8/tui/term"
)

// maxJitter limits how much a burst of lag can lengthen every hold.
const maxJitter = 150 * time.Millisecond

// maxHolds bounds the keys that are tracked, as a remote terminal can report any number.
const maxHolds = 64

// A Keyboard is the keys of everyone at one terminal. It is safe for concurrent use.
type Keyboard struct {
	bindings Bindings

	mu       sync.Mutex
	style    Style
	repeats  repeatDetector
	holds    []*hold
	guessed  int                       // presses, without their repeats
	lockable chord                     // the last guessed press of anything but a direction
	buttons  [console.Players][8]latch // by each button's bit
}

// NewKeyboard returns a keyboard that guesses, in the [Run] style.
func NewKeyboard(bindings Bindings) *Keyboard { return &Keyboard{bindings: bindings} }

// Key handles an event. Keys that are commands never reach the cart.
func (k *Keyboard) Key(event term.KeyEvent) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.decideDeferred(event.Time)
	c := chordOf(event.Key)
	if k.bindings.action(c).lock && !event.Exact {
		k.lock(c, event.Time)
		return
	}
	h := k.holdFor(c)
	switch {
	case event.Action == term.Release:
		h.release()
	case !event.Exact:
		k.guess(h, event)
	case !h.certain:
		k.releaseGuesses()
		k.press(h, event.Time)
		h.certain = true
	}
}

// holdFor finds a hold by its key alone, as the modifiers may change before it is let go.
func (k *Keyboard) holdFor(c chord) *hold {
	i := slices.IndexFunc(k.holds, func(h *hold) bool { return h.key == c.key })
	if i < 0 {
		k.holds = slices.Delete(k.holds, 0, max(len(k.holds)+1-maxHolds, 0))
		i, k.holds = len(k.holds), append(k.holds, &hold{key: c.key})
	}
	h := k.holds[i]
	if !h.certain {
		h.action = k.bindings.action(c)
	}
	return h
}

// press makes the cart see a new press of a key, and of its button unless another key is known
// to hold that. A key that was only guessed to hold it is released.
func (k *Keyboard) press(h *hold, now time.Time) {
	h.since = now
	h.latch.press()
	if h.button == 0 {
		return
	}
	for _, other := range k.holds {
		if other != h && other.player == h.player && other.button == h.button {
			if other.certain {
				return
			}
			other.release()
		}
	}
	k.buttons[h.player][bits.TrailingZeros8(uint8(h.button))].press()
}

// Input returns what is held for the tick that starts now. Call it once for each tick.
func (k *Keyboard) Input(now time.Time) console.Input {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.decideDeferred(now)

	var input console.Input
	var down [console.Players]console.Buttons
	for _, h := range k.holds {
		if h.down(now) {
			down[h.player] |= h.button
		}
		if h.latch.tick(h.down(now)) && h.command == NoCommand {
			if name := h.name(browserNames); name != "" {
				input.Keys = append(input.Keys, name)
			}
		}
	}
	slices.Sort(input.Keys)
	k.holds = slices.DeleteFunc(k.holds, (*hold).finished)

	for player := range k.buttons {
		for bit := range k.buttons[player] {
			if k.buttons[player][bit].tick(down[player]&(1<<bit) != 0) {
				input.Pads[player] |= 1 << bit
			}
		}
	}
	return input
}

// ReleaseAll releases every key, and keeps the learnt timing.
func (k *Keyboard) ReleaseAll() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.holds, k.lockable = nil, chord{}
	clear(k.buttons[:])
	k.repeats = repeatDetector{timing: k.repeats.timing, jitter: k.repeats.jitter}
}

// SetStyle changes how presses are guessed from now on.
func (k *Keyboard) SetStyle(style Style) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.style = style
}

// SetJitter says how much the link's delay varies, so that a late repeat is not taken for a release.
func (k *Keyboard) SetJitter(jitter time.Duration) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.repeats.jitter = min(max(jitter, 0), maxJitter)
}

// GuessedPresses returns how many presses have come with no release to follow.
func (k *Keyboard) GuessedPresses() int {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.guessed
}

// Timing returns what has been learnt of the keyboard, or the zero Timing.
func (k *Keyboard) Timing() Timing {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.repeats.timing
}

// SetTiming starts from a timing learnt earlier. One that no keyboard could have is ignored.
func (k *Keyboard) SetTiming(timing Timing) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if timing.plausible() {
		k.repeats.timing = timing
	}
}
