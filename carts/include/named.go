package include

import "strings"

// Named returns the path in a line that has the form of an #include, with "/" as its separator.
func Named(line string) (path string, ok bool) {
	match := parseDirective(line)
	if match == nil {
		return "", false
	}
	return strings.ReplaceAll(match[1], `\`, "/"), true
}
