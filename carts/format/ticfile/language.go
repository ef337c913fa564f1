package ticfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A language is one that TIC-80 runs.
type language struct {
	id         string // as in the language chunk
	tag, title string
}

func languages() []language {
	return []language{
		{"\x0a", "lua", "Lua"}, {"\x0b", "ruby", "Ruby"}, {"\x0c", "js", "JavaScript"}, {"\x0d", "moon", "MoonScript"},
		{"\x0e", "fennel", "Fennel"}, {"\x0f", "squirrel", "Squirrel"}, {"\x10", "wren", "Wren"}, {"\x11", "wasm", "WebAssembly"},
		{"\x12", "janet", "Janet"}, {"\x13", "scheme", "Scheme"}, {"\x14", "python", "Python"}, {"\x15", "yue", "YueScript"},
	}
}

var scriptLine = regexp.MustCompile(`(?im)^[ \t]*(?:--|//|#|;+)[ \t]*script:[ \t]*(\w+)`)

// languageOf returns the language that a cart's "script:" comment or language chunk names.
func languageOf(code, chunk string) (language, bool) {
	var tag string
	if line := scriptLine.FindStringSubmatch(code); line != nil {
		tag = strings.ToLower(line[1])
	}
	i := slices.IndexFunc(languages(), func(l language) bool {
		return l.tag == tag || strings.EqualFold(l.title, tag) || l.id == chunk
	})
	return languages()[max(i, 0)], i >= 0
}

func checkLanguage(code, chunk string) error {
	if l, _ := languageOf(code, chunk); l.tag != "lua" {
		return fmt.Errorf("this TIC-80 cart is written in %s (script: %s), and tty8 runs only Lua", l.title, l.tag)
	}
	return nil
}

// Tag returns the value of the first comment such as "-- saveid: value", anywhere in the code.
func Tag(code, name string) string {
	for line := range strings.Lines(code) {
		if value, ok := strings.CutPrefix(comment(line), name+":"); ok {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
