package term

import (
	"fmt"
	"unicode/utf8"
)

// The parameters of win32-input-mode's CSI ... _.
const (
	win32VirtualKey = iota
	win32ScanCode
	win32Character
	win32IsDown
	win32Modifiers
)

// detectWin32Releases notes the first Windows key record, and reports whether seq is it. No query can
// tell whether the consoles and connections on the way let them through.
func (d *decoder) detectWin32Releases(seq sequence) bool {
	first := !d.releases && seq.form == "_" && seq.param(win32VirtualKey) != 0
	d.releases = d.releases || first
	return first
}

// win32Key decodes a Windows key record. A repeat is one more record of the key going down.
func (d *decoder) win32Key(seq sequence) {
	virtualKey := seq.param(win32VirtualKey)
	id := keyID{seq.form, virtualKey}
	if seq.param(win32IsDown) == 0 {
		d.release(id)
		return
	}
	// With a scan code, tcell never takes the record for a byte of some other sequence.
	key, ok := d.name(fmt.Sprintf("\x1b[%d;1;%d;1;%d;1_", virtualKey, seq.param(win32Character), seq.param(win32Modifiers)))
	if !ok || !utf8.ValidRune(key.Rune) {
		return
	}
	if d.mode == GameKeys && 'A' <= virtualKey && virtualKey <= 'Z' {
		key.Rune = latinised(key.Rune, rune(virtualKey))
	}
	if virtualKey == 0 {
		d.tap(key.with(0))
	} else {
		d.press(id, key.with(0))
	}
}

// win32Byte recognises a record that is no key, but a byte of a reply or a mouse report that the
// Windows console has passed on. It returns that byte once, for the record of its going down.
func win32Byte(seq sequence) (data []byte, ok bool) {
	char := seq.param(win32Character)
	if seq.form != "_" || seq.param(win32VirtualKey) != 0 || char == 0 || char >= utf8.RuneSelf {
		return nil, false
	}
	if seq.param(win32IsDown) == 0 {
		return nil, true
	}
	return []byte{byte(char)}, true
}
