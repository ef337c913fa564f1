package term

import (
	"cmp"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// Flags of the kitty keyboard protocol.
const (
	kittyDisambiguates = 1
	kittyReleases      = 2
)

// Its event types, apart from a press.
const (
	kittyRepeat  = 2
	kittyRelease = 3
)

// kittyKey decodes CSI code:shifted:base ; modifiers:event ; text u, and the forms that end in
// ~ or a letter. What xterm sends for arrows and function keys is a special case of those.
func (d *decoder) kittyKey(seq sequence) {
	if seq.form == "~" && seq.param(0) == 27 { // xterm's modifyOtherKeys
		if char := rune(seq.param(2)); char > 0 && utf8.ValidRune(char) {
			d.tap(typedKey(char).with(kittyModifiers(seq.param(1))))
		}
		return
	}
	if seq.form == "u" && seq.param(0) == 0 { // text from an input method
		for i := 0; seq.part(2, i) > 0 && utf8.ValidRune(rune(seq.part(2, i))); i++ {
			d.tap(typedKey(rune(seq.part(2, i))))
		}
		return
	}

	id := keyID{seq.form, cmp.Or(seq.part(0, 2), seq.param(0), 1)}
	event := seq.part(1, 1)
	if event != kittyRepeat {
		d.release(id) // Before a press too, in case the last release was lost.
	}
	if key, ok := d.kittyName(seq); ok && event != kittyRelease {
		d.press(id, key.with(kittyModifiers(seq.param(1))))
	}
}

// kittyName returns the key without modifiers. It fails for one that is only a modifier or a lock.
func (d *decoder) kittyName(seq sequence) (Key, bool) {
	code := rune(seq.param(0))
	switch {
	case seq.form == "~":
		return d.name(fmt.Sprintf("\x1b[%d~", code))
	case seq.form == "R": // before kitty 0.27
		return Key{Code: tcell.KeyF3}, true
	case seq.form != "u":
		return d.name("\x1b[" + seq.form)
	case unicode.Is(unicode.Co, code): // the keypad, and other keys with no character
		key, ok := d.name(fmt.Sprintf("\x1b[%du", code))
		isLock := key.Code == tcell.KeyCapsLock || key.Code == tcell.KeyNumLock || key.Code == tcell.KeyScrollLock
		return key, ok && key.Rune != code && !isLock
	}
	if kittyModifiers(seq.param(1))&tcell.ModShift != 0 {
		code = cmp.Or(rune(seq.part(0, 1)), unicode.ToUpper(code))
	}
	if text := rune(seq.param(2)); text >= ' ' {
		code = text
	}
	return typedKey(latinised(code, rune(seq.part(0, 2)))), utf8.ValidRune(code)
}

// kittyModifiers leaves out Caps Lock and Num Lock.
func kittyModifiers(param int) tcell.ModMask {
	var mod tcell.ModMask
	masks := [...]tcell.ModMask{tcell.ModShift, tcell.ModAlt, tcell.ModCtrl, tcell.ModMeta, tcell.ModHyper, tcell.ModMeta}
	for bit, mask := range masks {
		if max(param-1, 0)&(1<<bit) != 0 {
			mod |= mask
		}
	}
	return mod
}
