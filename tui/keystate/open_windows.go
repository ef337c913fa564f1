package keystate

import (
	"math"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/windows"
)

// virtualKeys are from winuser.h.
var virtualKeys = map[Key][]Code{
	{tcell.KeyRune, ' '}:  {0x20},
	{Code: tcell.KeyLeft}: {0x25}, {Code: tcell.KeyRight}: {0x27}, {Code: tcell.KeyUp}: {0x26},
	{Code: tcell.KeyDown}: {0x28}, {Code: tcell.KeyEnter}: {0x0d}, {Code: tcell.KeyEscape}: {0x1b},
	{Code: tcell.KeyTab}: {0x09}, {Code: tcell.KeyBackspace}: {0x08}, {Code: tcell.KeyInsert}: {0x2d},
	{Code: tcell.KeyDelete}: {0x2e}, {Code: tcell.KeyHome}: {0x24}, {Code: tcell.KeyEnd}: {0x23},
	{Code: tcell.KeyPgUp}: {0x21}, {Code: tcell.KeyPgDn}: {0x22}, {Code: tcell.KeyF1}: {0x70},
	{Code: tcell.KeyF2}: {0x71}, {Code: tcell.KeyF3}: {0x72}, {Code: tcell.KeyF4}: {0x73},
	{Code: tcell.KeyF5}: {0x74}, {Code: tcell.KeyF6}: {0x75}, {Code: tcell.KeyF7}: {0x76},
	{Code: tcell.KeyF8}: {0x77}, {Code: tcell.KeyF9}: {0x78}, {Code: tcell.KeyF10}: {0x79},
	{Code: tcell.KeyF11}: {0x7a}, {Code: tcell.KeyF12}: {0x7b},
}

type user32 struct {
	keyState, keyScan *windows.LazyProc
}

// Open returns the keyboards that can be asked.
func Open() []Keyboard {
	library := windows.NewLazySystemDLL("user32.dll")
	if library.Load() != nil {
		return nil
	}
	return []Keyboard{user32{library.NewProc("GetAsyncKeyState"), library.NewProc("VkKeyScanW")}}
}

func (user32) Name() string { return "Windows" }

func (u user32) Codes(key Key) []Code {
	switch {
	case virtualKeys[key] != nil, key.Code != tcell.KeyRune, key.Rune > math.MaxUint16:
		return virtualKeys[key]
	case 'a' <= key.Rune && key.Rune <= 'z': // Layouts of other scripts have these virtual keys too.
		return []Code{Code(unicode.ToUpper(key.Rune))}
	}
	scan, _, _ := u.keyScan.Call(uintptr(key.Rune))
	if int16(scan) == -1 {
		return nil
	}
	return []Code{Code(scan & 0xff)}
}

func (u user32) IsDown(code Code) bool {
	state, _, _ := u.keyState.Call(uintptr(code))
	return state&0x8000 != 0
}

func (user32) Close() {}
