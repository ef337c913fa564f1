package term

import (
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// A Key is a key with its modifiers.
type Key struct {
	Code tcell.Key
	Rune rune // when Code is tcell.KeyRune
	Mod  tcell.ModMask
}

// Letter returns the key's character in lower case, so that Shift and Caps Lock do not matter.
// It returns 0 for a key that types nothing.
func (k Key) Letter() rune {
	if k.Code != tcell.KeyRune || k.Mod&tcell.ModCtrl != 0 {
		return 0
	}
	return unicode.ToLower(k.Rune)
}

// An Action is what happened to a key.
type Action uint8

// A terminal that cannot tell these apart reports a Press for each repeat, and no Release.
const (
	Press Action = iota
	Repeat
	Release
)

// A KeyEvent is a key going down, repeating or coming up.
type KeyEvent struct {
	Key
	Action Action
	Time   time.Time
}

// When makes a KeyEvent a [tcell.Event].
func (e KeyEvent) When() time.Time { return e.Time }

func keyEvent(ev *tcell.EventKey) KeyEvent {
	return KeyEvent{Key: Key{ev.Key(), ev.Rune(), ev.Modifiers()}, Action: Press, Time: ev.When()}
}
