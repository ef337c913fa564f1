//go:build unix

package cli_test

import (
	"os/exec"
	"strings"
	"testing"

	"tty8/tui/testkit/termtest"
)

func TestTheEditorsGameFollowsSaves(t *testing.T) {
	const level = p8Header + "function _update() n = (n or 40) + 1 assert(false, 'first ' .. n) end\n"
	edit := func(t *testing.T, files ...string) *watched {
		w := &watched{t: t, dir: t.TempDir()}
		for i := 0; i < len(files); i += 2 {
			w.save(files[i], files[i+1])
		}
		cmd := exec.Command(program(t), "edit", files[0])
		cmd.Dir = w.dir
		w.Session = termtest.Start(t, cmd, 140, 40)
		w.AwaitText(files[0])
		w.Type(ctrl('R'))
		return w
	}

	t.Run("an include", func(t *testing.T) {
		w := edit(t, "cart.lua", "n = 40\n#include lib.lua\n", "lib.lua", "function _update() n = n + 1 error('first ' .. n) end")
		w.AwaitText("first 41")
		w.saveWithBackup("lib.lua", "function _update() n = = 1 end")
		w.AwaitText("Not reloaded")
		w.save("lib.lua", "function _update() n = n + 1 error('second ' .. n) end")
		w.AwaitText("second 42")
	})

	t.Run("a loaded cart", func(t *testing.T) {
		w := edit(t, "cart.p8", p8Header+"load('level')\n", "level.p8", level)
		w.AwaitText("first 41")
		w.save("level.p8", strings.Replace(level, "first", "second", 1))
		w.AwaitText("second 42")
	})
}
