package machines

import (
	"regexp"
	"strings"

	"tty8/console"
	"tty8/console/o8"
	"tty8/console/tic80"
)

// Text is searched, not parsed, so that a listing with a syntax error still finds its machine.
var (
	commentOrString = regexp.MustCompile(`(?s)--\[\[.*?\]\]|--[^\n]*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`)
	definesTIC      = regexp.MustCompile(`\bfunction\s+TIC\s*\(|(?:^|[^.\w])TIC\s*=\s*(?:function|load)\b`)
)

// detect returns the machine that bare code is written for, so that a pasted listing just runs.
func detect(code string) *console.Machine {
	if strings.Contains(code, "TIC") && definesTIC.MatchString(commentOrString.ReplaceAllString(code, " ")) {
		return tic80.Machine()
	}
	return o8.Machine()
}
