package player

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"tty8/tui/widget"
)

// FitPlace returns "file:line", without the start of the file's name if it is wider than width. A line of
// 0 is left out.
func FitPlace(file string, line, width int) string {
	suffix := ""
	if line > 0 {
		suffix = fmt.Sprint(":", line)
	}
	room := width - len(suffix)
	if widget.Width(file) > room {
		file = filepath.Base(file)
	}
	if widget.Width(file) <= room {
		return file + suffix
	}
	name := []rune(file)
	name = name[max(len(name)-max(room, 0), 0):]
	for len(name) > 0 && widget.Width(string(name)) >= room {
		name = name[1:]
	}
	return "…" + string(name) + suffix
}

var tracedCall = regexp.MustCompile(`^(.*):(\d+): (in .*)$`)

// fitCall shortens a line of a traceback to a width. It keeps the line number and the function's name.
func fitCall(call string, width int) string {
	parts := tracedCall.FindStringSubmatch(call)
	if parts == nil || widget.Width(call) <= width {
		return call
	}
	line, _ := strconv.Atoi(parts[2])
	function := parts[3]
	if widget.Width(filepath.Base(parts[1])+call[len(parts[1]):]) > width {
		function = strings.Trim(strings.TrimPrefix(function, "in function "), "'")
	}
	return FitPlace(parts[1], line, width-widget.Width(function)-2) + ": " + function
}
