package luafile

import (
	"regexp"
	"strings"
)

var (
	blockStart  = regexp.MustCompile(`^--(\[=*\[)[ \t]*(?i:tty8):\b`)
	longBracket = regexp.MustCompile(`^(?:--)?(\[=*\[)`)
)

// scan finds the data blocks in a cart's text. It knows just enough Lua to step over strings and
// comments, and unlike a lexer it accepts anything, because broken code must not cost a cart its
// assets. For the same reason it steps into a long string or comment that never ends, and returns
// that opening bracket as dangling.
func scan(text string) (blocks []block, dangling string) {
	line, atLineStart := 1, true
	for pos := 0; pos < len(text); {
		rest, size := text[pos:], 1
		var marker []string
		if atLineStart && rest[0] == '-' {
			marker = blockStart.FindStringSubmatch(rest)
		}
		switch {
		case marker != nil:
			closer := closing(marker[1])
			body, after, closed := strings.Cut(rest[len(marker[0]):], closer)
			size = len(rest) - len(after)
			blocks = append(blocks, block{pos, pos + size, line, marker[0], body, !closed})
		case dangling != "":
			// Inside it, quotes and brackets mean nothing.
		case rest[0] == '"' || rest[0] == '\'':
			size = quotedSize(rest)
		case rest[0] == '[' || strings.HasPrefix(rest, "--"):
			size, dangling = bracketOrCommentSize(rest)
		}
		if marker == nil && rest[0] != ' ' && rest[0] != '\t' {
			atLineStart = rest[0] == '\n'
		}
		line += strings.Count(rest[:size], "\n")
		pos += size
	}
	return blocks, dangling
}

// TokenSize returns the length of the string or comment that code starts with, or else 1.
func TokenSize(code string) int {
	switch {
	case code[0] == '"' || code[0] == '\'':
		return quotedSize(code)
	case code[0] == '[' || strings.HasPrefix(code, "--"):
		if size, dangling := bracketOrCommentSize(code); dangling == "" {
			return size
		}
		return len(code)
	}
	return 1
}

func closing(opening string) string { return strings.ReplaceAll(opening, "[", "]") }

// bracketOrCommentSize measures the long string, comment or lone "[" that starts s.
func bracketOrCommentSize(s string) (size int, dangling string) {
	long := longBracket.FindStringSubmatch(s)
	switch {
	case long != nil:
		_, after, closed := strings.Cut(s[len(long[0]):], closing(long[1]))
		if !closed {
			return len(long[0]), long[1]
		}
		return len(s) - len(after), ""
	case s[0] == '[':
		return 1, ""
	}
	comment, _, _ := strings.Cut(s, "\n")
	return len(comment), ""
}

// quotedSize measures the quoted string that starts s. If unfinished, it ends with its line, or
// before the last one if it has several: a final \z must not swallow a block.
func quotedSize(s string) int {
	for i := 1; i < len(s); i++ {
		switch {
		case s[i] == s[0]:
			return i + 1
		case s[i] == '\n':
			if last := strings.LastIndexByte(s[:i], '\n'); last >= 0 {
				return last
			}
			return i
		case strings.HasPrefix(s[i:], `\z`): // skips white space, line ends included
			i = len(s) - len(strings.TrimLeft(s[i+2:], " \t\n")) - 1
		case s[i] == '\\':
			i++
		}
	}
	return len(s)
}
