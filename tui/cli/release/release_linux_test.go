//go:build e2e

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tty8/tui/testkit/termtest"
)

func TestArchiveWorksAlone(t *testing.T) {
	dir := t.TempDir()
	if err := release(t.Context(), "../../..", dir, []string{"linux/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	run := func(env []string, program string, args ...string) string {
		t.Helper()
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Env = dir, env
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, out)
		}
		return string(out)
	}
	listed, _, _ := strings.Cut(run(nil, "sha256sum", "--check", "checksums.txt"), ":")
	run(nil, "tar", "xzf", listed, "--strip-components=1")
	for name, want := range map[string]string{
		"README.md": "# tty8", "docs/guide/export.md": "#", "NOTICES.txt": "Vadim Grigoruk",
		"man/man1/tty8.1": "tty8-play(1)", "man/man1/tty8-export.1": "--force",
		"completions/tty8.bash": "complete", "completions/_tty8": "#compdef tty8", "completions/tty8.fish": "complete -c tty8",
	} {
		if data, err := os.ReadFile(filepath.Join(dir, name)); !bytes.Contains(data, []byte(want)) {
			t.Errorf("%s lacks %q: %v", name, want, err)
		}
	}

	binary, withoutGo := filepath.Join(dir, "tty8"), termtest.Environment(t)
	if version := strings.Fields(run(withoutGo, binary, "--version")); !strings.Contains(listed, "_"+version[len(version)-1]+"_") {
		t.Errorf("%s says %q", listed, version)
	}
	run(withoutGo, binary, "export", "bro", "bro.html")
	if page, _ := os.ReadFile(filepath.Join(dir, "bro.html")); len(page) < 1e6 {
		t.Errorf("the page has only %d bytes", len(page))
	}
	play := exec.Command(binary, "play", "bro")
	play.Dir = dir
	termtest.Start(t, play, 80, 24).AwaitText("Enter")
}
