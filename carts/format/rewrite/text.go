package rewrite

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file's text without its byte order mark, and refuses binary data. Bytes that are
// not UTF-8 pass through, as they would into a Lua string.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return "", errors.New("holds binary data, and is not a cart")
	}
	return string(text), nil
}

// UnixLines returns text with "\n" for each CRLF and CR.
func UnixLines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// FinalNewline ends code with exactly one newline, unless it is blank.
func FinalNewline(code string) string {
	code = strings.TrimRight(code, " \t\n")
	if code == "" {
		return ""
	}
	return code + "\n"
}
