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

// A KeyEvent is a key going down, repeating or coming up. A Repeat or a Release has the same Key
// as its Press, whatever has happened to the modifiers since.
type KeyEvent struct {
	Key
	Action Action
	Time   time.Time
	Exact  bool // the key is down until its Release; otherwise none will come
}

// When makes a KeyEvent a [tcell.Event].
func (e KeyEvent) When() time.Time { return e.Time }

func keyOf(ev *tcell.EventKey) Key { return Key{ev.Key(), ev.Rune(), ev.Modifiers()} }

// A KeyMode says whether keys control a game or type text.
type KeyMode uint8

const (
	GameKeys KeyMode = iota // with releases where the terminal has them, and Latin letters on any layout
	TextKeys                // with dead keys and input methods
)

// request sets the kitty keyboard flags in the entry that tcell pushes and pops, and asks which
// of them are supported. The answer marks the place in the input from which they apply.
func (m KeyMode) request() string {
	if m == TextKeys {
		return "\x1b[=1u\x1b[?u"
	}
	return "\x1b[=31u\x1b[?u"
}

// legacyKeys undoes a request. On Windows tcell pushes no entry, so it has none to pop.
const legacyKeys = "\x1b[=0u"

// typedKey returns the key that sends a character or a control code on a legacy terminal.
func typedKey(char rune) Key {
	switch {
	case char == '\t' || char == '\r' || char == esc:
		return Key{Code: tcell.Key(char)}
	case char == '\b' || char == 0x7f:
		return Key{Code: tcell.KeyBackspace}
	case char < ' ':
		return keyOf(tcell.NewEventKey(tcell.KeyCtrlSpace+tcell.Key(char), 0, tcell.ModCtrl))
	}
	return Key{Code: tcell.KeyRune, Rune: char}
}

// with returns the key with modifiers, in the form that a legacy terminal would give it if it can.
func (k Key) with(mod tcell.ModMask) Key {
	k.Mod |= mod
	if k.Code == tcell.KeyRune && !unicode.IsLetter(k.Rune) {
		k.Mod &^= tcell.ModShift // It has had its effect on the character.
	}
	if k.Code == tcell.KeyRune && k.Mod == tcell.ModCtrl {
		switch char := k.Rune; {
		case char == ' ', '@' <= char && char <= '_', 'a' <= char && char <= 'z':
			return typedKey(char & 0x1f)
		case char == '/':
			return typedKey(0x1f)
		}
	}
	return keyOf(tcell.NewEventKey(k.Code, k.Rune, k.Mod))
}
