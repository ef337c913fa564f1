package cli

import (
	"strings"
	"testing"
)

func TestEachEditorIsGivenTheLineInItsOwnWay(t *testing.T) {
	for command, want := range map[string]string{
		"vi":                             "+7 /a.lua",
		"/usr/bin/vim.basic -n":          "+7 /a.lua",
		"flatpak-spawn --host nvim":      "+7 /a.lua",
		"emacsclient -t":                 "+7 /a.lua",
		"nano":                           "+7 /a.lua",
		"hx":                             "/a.lua:7",
		"code-insiders --wait":           "--goto /a.lua:7",
		`"C:\Program Files\Code.cmd" -w`: "--goto /a.lua:7",
		"my-editor":                      "/a.lua",
	} {
		if got := strings.Join(editorArguments(command, "/a.lua", 7), " "); got != want {
			t.Errorf("%s gets %q, want %q", command, got, want)
		}
	}
}
