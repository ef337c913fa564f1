package widget

import "github.com/gdamore/tcell/v2"

const rgb = tcell.ColorValid | tcell.ColorIsRGB

// The theme. Each colour is also one of the fixed 240 of a 256-colour terminal, so it looks the
// same everywhere.
const (
	Backdrop  = rgb | 0x121212 // behind everything
	Surface   = rgb | 0x262626 // panels and bars
	Selection = rgb | 0x444444 // behind what is chosen
	Text      = rgb | 0xe4e4e4
	Faint     = rgb | 0x949494
	Accent    = rgb | 0x5fd7ff
	Warning   = rgb | 0xffd75f
	Danger    = rgb | 0xff5f87
)
