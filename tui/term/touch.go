package term

import "github.com/gdamore/tcell/v2"

// To find that nothing has changed, tcell reads every cell: a megabyte, and more work than a whole
// picture that goes past it. So each way of changing a cell or the cursor leaves a mark.

func (s *screen) touch() { s.touched.Store(true) }

func (s *screen) Clear()                         { s.touch(); s.Screen.Clear() }
func (s *screen) Fill(r rune, style tcell.Style) { s.touch(); s.Screen.Fill(r, style) }
func (s *screen) SetStyle(style tcell.Style)     { s.touch(); s.Screen.SetStyle(style) }
func (s *screen) ShowCursor(x, y int)            { s.touch(); s.Screen.ShowCursor(x, y) }
func (s *screen) HideCursor()                    { s.touch(); s.Screen.HideCursor() }

func (s *screen) Put(x, y int, text string, style tcell.Style) (rest string, width int) {
	s.touch()
	return s.Screen.Put(x, y, text, style)
}

func (s *screen) PutStr(x, y int, text string) { s.PutStrStyled(x, y, text, tcell.StyleDefault) }

func (s *screen) PutStrStyled(x, y int, text string, style tcell.Style) {
	s.touch()
	s.Screen.PutStrStyled(x, y, text, style)
}

func (s *screen) SetCell(x, y int, style tcell.Style, runes ...rune) {
	s.Put(x, y, string(runes), style)
}

func (s *screen) SetContent(x, y int, primary rune, combining []rune, style tcell.Style) {
	s.touch()
	s.Screen.SetContent(x, y, primary, combining, style)
}

func (s *screen) SetCursorStyle(style tcell.CursorStyle, colors ...tcell.Color) {
	s.touch()
	s.Screen.SetCursorStyle(style, colors...)
}

func (s *screen) LockRegion(x, y, width, height int, lock bool) {
	s.touch()
	s.Screen.LockRegion(x, y, width, height, lock)
}
