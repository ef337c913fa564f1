package config

import (
	"os"
	"path/filepath"
	"testing"

	"tty8/tui/term"
	"tty8/tui/video"
)

func TestColorsAreAddedToAReleasedFile(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	file := TerminalFile{Path: filepath.Join(folder, "terminals.toml"), Terminal: "xterm"}
	if err := file.Save(&Settings{}, &Settings{Colors: term.IndexedColors}); err != nil {
		t.Fatal(err)
	}
	var got Settings
	file.Load(&got)
	if got.Display != video.Blocks || got.Colors != term.IndexedColors {
		t.Errorf("got %v and %q", got.Display, got.Colors)
	}
}
