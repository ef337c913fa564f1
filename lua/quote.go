package lua

import (
	"fmt"
	"strconv"
)

// Quote returns a string literal that Lua reads as s.
func Quote(s string) string {
	text := []byte{'"'}
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"' || c == '\\' || c == '\n':
			text = append(text, '\\', c)
		case c >= ' ' && c != 0x7f:
			text = append(text, c)
		case i+1 < len(s) && '0' <= s[i+1] && s[i+1] <= '9':
			text = fmt.Appendf(text, `\%03d`, c)
		default:
			text = strconv.AppendInt(append(text, '\\'), int64(c), 10)
		}
	}
	return string(append(text, '"'))
}
