//go:build unix

package cli_test

import (
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tty8/console/machines/o8"
	"tty8/tui/testkit/termtest"
)

// buttonCart shows whether A is down by its colour.
const buttonCart = `function _draw() cls(btn(4) and 3 or 8) end`

func TestPlayInAShell(t *testing.T) {
	binary := program(t)
	cart := filepath.Join(t.TempDir(), "cart.lua")
	if err := os.WriteFile(cart, []byte(buttonCart), 0o600); err != nil {
		t.Fatal(err)
	}
	inShell := func(t *testing.T, script string) *termtest.Session {
		s := termtest.Start(t, exec.Command("/bin/sh", "-mc", script, binary, cart), 80, 24)
		s.AwaitText("Ctrl+C")
		return s
	}

	t.Run("a key is down until its release", func(t *testing.T) {
		s := inShell(t, `exec "$0" play "$1"`)
		shows := func(index int) func() bool {
			r, g, b := o8.Machine().Palette[index].RGB()
			return func() bool { return s.Background(40, 10) == color.RGBA{r, g, b, 0xff} }
		}
		s.Type("\x1b[?31u\x1b[122;;122u")
		s.Await("the press", shows(3))
		s.Type("\x1b[122:90;2:3u")
		s.Await("the release", shows(8))
		s.Type("\x1b[99;5u")
		s.AwaitExit(0)
	})

	t.Run("the shell reads no replies", func(t *testing.T) {
		s := inShell(t, `"$0" play "$1"; echo ready; read -r line; echo "read ${#line} bytes"`)
		s.Type(termtest.CtrlC)
		s.AwaitText("ready")
		s.Type("ab\r")
		s.AwaitText("read 2 bytes")
	})

	t.Run("suspend and resume", func(t *testing.T) {
		s := inShell(t, `"$0" play "$1"; echo ready; read -r line; echo "read ${#line} bytes"; fg`)
		s.Type(termtest.CtrlZ)
		s.AwaitText("ready")
		s.Type("ab\r")
		s.AwaitText("Ctrl+C")
		if !strings.Contains(s.Raw(), "read 2 bytes") {
			t.Error("the shell read more than was typed")
		}
		s.Type(termtest.CtrlC)
		s.AwaitExit(0)
	})

	t.Run("no suspension without a shell", func(t *testing.T) {
		s := inShell(t, `exec "$0" play "$1"`)
		s.Type(termtest.CtrlZ + termtest.CtrlC)
		s.AwaitExit(0)
	})

	t.Run("extreme windows", func(t *testing.T) {
		s := inShell(t, `exec "$0" play "$1"`)
		s.Resize(1, 1)
		s.Resize(1000, 500)
		s.Await("the picture to fill the window", func() bool { return s.Background(500, 400).A != 0 })
		s.Type(termtest.CtrlC)
		s.AwaitExit(0)
	})
}
