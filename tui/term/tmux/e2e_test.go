//go:build e2e && unix

package tmux_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tty8/tui/testkit/termtest"
)

const (
	placeholder  = "\U0010EEEE"
	imageCommand = "\x1b_Ga=T,U=1"
)

func TestImagesFollowTheAttachedTerminals(t *testing.T) {
	binary, socket := termtest.Build(t), filepath.Join(t.TempDir(), "s")
	command := func(args ...string) *exec.Cmd {
		cmd := exec.Command("tmux", append([]string{"-u", "-S", socket, "-f", "/dev/null"}, args...)...)
		cmd.Env = []string{"PATH=" + os.Getenv("PATH")}
		return cmd
	}
	tmux := func(args ...string) string {
		out, _ := command(args...).Output()
		return strings.TrimSpace(string(out))
	}
	t.Cleanup(func() { tmux("kill-server") })
	showsImage := func() bool { return strings.Contains(tmux("capture-pane", "-p", "-t", "%0"), placeholder) }
	passthrough := func() string { return tmux("show-options", "-pqv", "-t", "%0", "allow-passthrough") }

	kitty := termtest.Start(t, command("new-session", binary+" play --mute ../../../carts/bundled/bro.lua; echo ended; cat"), 100, 30)
	kitty.Await("tmux to ask the terminal's name", func() bool { return strings.Contains(kitty.Raw(), "\x1b[>q") })
	kitty.Type("\x1bP>|kitty(0.41.1)\x1b\\")
	kitty.Await("an image", func() bool { return showsImage() && strings.Contains(kitty.Raw(), imageCommand) })
	tmux("split-window", "-h", "-l", "10", "cat")

	plain := termtest.Start(t, command("attach-session"), 100, 30)
	plain.Await("the image to give way to text", func() bool { return !showsImage() && passthrough() == "" })
	plain.Kill()
	kitty.Await("the image to return", showsImage)

	tmux("send-keys", "-t", "%0", "C-c")
	kitty.Await("the game to end", func() bool { return strings.Contains(tmux("capture-pane", "-p", "-t", "%0"), "ended") })
	if showsImage() || passthrough() != "" {
		t.Errorf("left placeholders (%t), or passthrough %q", showsImage(), passthrough())
	}
	if typed := tmux("capture-pane", "-p", "-t", "%1"); typed != "" {
		t.Errorf("the other pane was sent %q", typed)
	}
}
