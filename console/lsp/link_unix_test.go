//go:build unix

package lsp

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFileThatIsIncludedThroughALink(t *testing.T) {
	c := start(t, map[string]string{"game.p8": p8Header + "#include build/a.lua\nspeed = 1\n", "src/a.lua": "?speed\n"}, "game.p8")
	if err := os.Symlink("src", filepath.Join(c.dir, "build")); err != nil {
		t.Fatal(err)
	}
	c.open("src/a.lua")
	c.insert("src/a.lua", "?speed", "y")
	c.wantDiagnostics("src/a.lua:1:1-7 2 'speedy' is read but never set")
}
