package keystate

import (
	"github.com/ebitengine/purego"
	"github.com/gdamore/tcell/v2"
)

// macCodes are the virtual key codes of HIToolbox/Events.h, which name places and not letters.
var macCodes = codeTable{
	characters: [...]Code{
		18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24,
		12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30,
		0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39, 50,
		42, 6, 7, 8, 9, 11, 45, 46, 43, 47, 44,
	},
	named: map[Key][]Code{
		{tcell.KeyRune, ' '}:  {49},
		{Code: tcell.KeyLeft}: {123}, {Code: tcell.KeyRight}: {124}, {Code: tcell.KeyUp}: {126},
		{Code: tcell.KeyDown}: {125}, {Code: tcell.KeyEnter}: {36, 76}, {Code: tcell.KeyEscape}: {53},
		{Code: tcell.KeyTab}: {48}, {Code: tcell.KeyBackspace}: {51}, {Code: tcell.KeyInsert}: {114},
		{Code: tcell.KeyDelete}: {117}, {Code: tcell.KeyHome}: {115}, {Code: tcell.KeyEnd}: {119},
		{Code: tcell.KeyPgUp}: {116}, {Code: tcell.KeyPgDn}: {121}, {Code: tcell.KeyF1}: {122},
		{Code: tcell.KeyF2}: {120}, {Code: tcell.KeyF3}: {99}, {Code: tcell.KeyF4}: {118},
		{Code: tcell.KeyF5}: {96}, {Code: tcell.KeyF6}: {97}, {Code: tcell.KeyF7}: {98},
		{Code: tcell.KeyF8}: {100}, {Code: tcell.KeyF9}: {101}, {Code: tcell.KeyF10}: {109},
		{Code: tcell.KeyF11}: {103}, {Code: tcell.KeyF12}: {111},
	},
}

const combinedSessionState = 0 // kCGEventSourceStateCombinedSessionState

type coreGraphics struct {
	keyState func(source int32, code uint16) bool
}

// Open returns the keyboards that can be asked.
func Open() []Keyboard {
	library, err := purego.Dlopen("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics", purego.RTLD_LAZY)
	if err != nil {
		return nil
	}
	var c coreGraphics
	purego.RegisterLibFunc(&c.keyState, library, "CGEventSourceKeyState")
	return []Keyboard{c}
}

func (coreGraphics) Name() string { return "macOS" }

func (coreGraphics) Codes(key Key) []Code { return macCodes.codes(key, layouts) }

func (c coreGraphics) IsDown(code Code) bool { return c.keyState(combinedSessionState, uint16(code)) }

func (coreGraphics) Close() {}
