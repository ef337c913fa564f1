package code

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/lua/syntax"
	"tty8/tui/editor/code/index"
	"tty8/tui/widget"
)

const rgb = tcell.ColorValid | tcell.ColorIsRGB

// The colours that this pane adds to widget's theme. All are in the fixed palette of a 256-colour terminal.
const (
	keywordColor  = rgb | 0xd787ff
	builtinColor  = widget.Accent
	functionColor = rgb | 0xffd787
	numberColor   = rgb | 0xffaf5f
	stringColor   = rgb | 0x87d787
	commentColor  = rgb | 0x8a8a8a
	symbolColor   = rgb | 0xbcbcbc
	detailColor   = rgb | 0xb2b2b2
	gutterColor   = rgb | 0x6c6c6c

	cursorLineColor = rgb | 0x1c1c1c
	popupColor      = rgb | 0x303030
	selectedColor   = rgb | 0x005f87
	matchColor      = rgb | 0x5f5f00
	highlightColor  = rgb | 0x00005f
	stoppedColor    = rgb | 0x444444
)

// tokenColor returns the colour of a token on a line.
func (e *editor) tokenColor(t index.Token, line string) tcell.Color {
	switch t.Kind {
	case syntax.Comment:
		return commentColor
	case syntax.StringLit:
		return stringColor
	case syntax.NumberLit, syntax.True, syntax.False, syntax.Nil:
		return numberColor
	case syntax.Illegal:
		return widget.Danger
	case syntax.Ident:
		return e.nameColor(line, t.At.Byte, t.End().Byte)
	}
	if t.Kind.IsKeyword() {
		return keywordColor
	}
	return symbolColor
}

func (e *editor) nameColor(line string, from, to int) tcell.Color {
	const longestLibrary = 16
	before := line[max(from-longestLibrary, 0):from]
	if strings.HasSuffix(before, ":") || strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "..") {
		from -= len(before) - len(strings.TrimRightFunc(before[:len(before)-1], isNameChar))
	}
	switch {
	case e.assistant.IsBuiltin(line[from:to]):
		return builtinColor
	case strings.HasPrefix(line[to:], "("):
		return functionColor
	}
	return widget.Text
}

func isNameChar(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}
