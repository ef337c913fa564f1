package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tty8/console"
	"tty8/tui/keys"
	"tty8/tui/video"
)

func fileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBindingsAsPeopleWriteThem(t *testing.T) {
	for _, text := range []string{
		"[player2]\na = [\"p\"]\n",
		"\ufeff# mine\r\n\r\n[Player2]\r\nA = 'P'",
	} {
		bindings, err := ReadBindings(fileWith(t, text))
		if err != nil || bindings.Label(1, console.A) != "P" || bindings.Label(0, console.A) != "Z" {
			t.Errorf("%q binds %q, %v", text, bindings.Label(1, console.A), err)
		}
	}
	if bindings, err := ReadBindings(filepath.Join(t.TempDir(), "none")); err != nil || bindings.Label(0, console.A) != "Z" {
		t.Errorf("no file gives %v", err)
	}
}

func TestFaultsNameTheFileAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"[player1]\na = z":       "config.toml:2: ",
		"[player1]\na = 1":       "in quotes",
		"[player5]\na = 'z'":     `"player5" is not a section`,
		"a = 'z'":                `"a" is not a section`,
		"[player1]\nleap = 'z'":  "leap",
		"[player1]\na = 'hyper'": "hyper",
	} {
		if _, err := ReadBindings(fileWith(t, text)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "config.toml") {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestEachTerminalIsRememberedApart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "terminals.toml")
	kitty, tmux := TerminalFile{Path: path, Terminal: "xterm-kitty"}, TerminalFile{Path: path, Terminal: "tmux-256color"}
	recalled := func(m TerminalFile) (s Settings) {
		m.Load(&s)
		return s
	}
	timing := keys.Timing{Delay: 300 * time.Millisecond, Interval: 30 * time.Millisecond}
	if err := kitty.Save(&Settings{}, &Settings{Display: video.Kitty}); err != nil {
		t.Fatal(err)
	}
	// A mode from the command line is in both, and so is not remembered.
	if err := tmux.Save(&Settings{Display: video.Octants}, &Settings{Display: video.Octants, Timing: timing}); err != nil {
		t.Fatal(err)
	}
	if k, m := recalled(kitty), recalled(tmux); k.Display != video.Kitty || k.Timing == timing || m.Display != video.Auto || m.Timing != timing {
		t.Errorf("kitty has %v and %v, tmux %v and %v", k.Display, k.Timing, m.Display, m.Timing)
	}
}

func TestAStoredTerminalFileLoads(t *testing.T) {
	const version1 = `version = 1

[terminal]
  [terminal.xterm-kitty]
    display = "kitty"
    [terminal.xterm-kitty.repeat]
      Delay = "300ms"
      Interval = "30ms"
`
	var got Settings
	TerminalFile{Path: fileWith(t, version1), Terminal: "xterm-kitty"}.Load(&got)
	if want := (keys.Timing{Delay: 300 * time.Millisecond, Interval: 30 * time.Millisecond}); got.Display != video.Kitty || got.Timing != want {
		t.Errorf("recalled %v and %v", got.Display, got.Timing)
	}
}
