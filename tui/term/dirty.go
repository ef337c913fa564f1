package term

import "github.com/gdamore/tcell/v2"

// tcell's Show reads every cell even if none has changed, which costs more than a whole frame that
// bypasses tcell. So every method that changes a cell or the cursor sets a dirty flag.

func (s *screen) markDirty() { s.dirty.Store(true) }

func (s *screen) Clear()                         { s.markDirty(); s.Screen.Clear() }
func (s *screen) Fill(r rune, style tcell.Style) { s.markDirty(); s.Screen.Fill(r, style) }
func (s *screen) SetStyle(style tcell.Style)     { s.markDirty(); s.Screen.SetStyle(style) }
func (s *screen) ShowCursor(x, y int)            { s.markDirty(); s.Screen.ShowCursor(x, y) }
func (s *screen) HideCursor()                    { s.markDirty(); s.Screen.HideCursor() }

func (s *screen) Put(x, y int, text string, style tcell.Style) (rest string, width int) {
	s.markDirty()
	return s.Screen.Put(x, y, text, style)
}

func (s *screen) PutStr(x, y int, text string) { s.PutStrStyled(x, y, text, tcell.StyleDefault) }

func (s *screen) PutStrStyled(x, y int, text string, style tcell.Style) {
	s.markDirty()
	s.Screen.PutStrStyled(x, y, text, style)
}

func (s *screen) SetCell(x, y int, style tcell.Style, runes ...rune) {
	s.Put(x, y, string(runes), style)
}

func (s *screen) SetContent(x, y int, primary rune, combining []rune, style tcell.Style) {
	s.markDirty()
	s.Screen.SetContent(x, y, primary, combining, style)
}

func (s *screen) SetCursorStyle(style tcell.CursorStyle, colors ...tcell.Color) {
	s.markDirty()
	s.Screen.SetCursorStyle(style, colors...)
}

func (s *screen) LockRegion(x, y, width, height int, lock bool) {
	s.markDirty()
	s.Screen.LockRegion(x, y, width, height, lock)
}
