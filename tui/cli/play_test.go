//go:build unix

package cli_test

import (
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tty8/console/o8"
	"tty8/tui/termtest"
)

// paintCart fills the screen with colour 8, and with the next colour for each press of A.
// B makes it fail on line 4.
const paintCart = `shade = 8
printh("started \27[31m")
function explode(thing)
  return thing.size
end
function _update()
  if btnp(4) then shade = shade + 1 end
  if btnp(5) then explode() end
end
function _draw() cls(shade) end
`

func TestPlayInATerminal(t *testing.T) {
	binary := termtest.Build(t)
	command := func(t *testing.T, code string, flags ...string) *exec.Cmd {
		cmd := exec.Command(binary, append([]string{"play", "cart.lua"}, flags...)...)
		cmd.Dir = t.TempDir()
		if err := os.WriteFile(filepath.Join(cmd.Dir, "cart.lua"), []byte(code), 0o600); err != nil {
			t.Fatal(err)
		}
		return cmd
	}
	start := func(t *testing.T, code string, flags ...string) *termtest.Session {
		return termtest.Start(t, command(t, code, flags...), 80, 24)
	}

	t.Run("playing", func(t *testing.T) {
		s := start(t, paintCart)
		awaitShade(s, 8)
		s.AwaitText("no sound device")
		s.Type("z")
		awaitShade(s, 9)
		s.Resize(140, 70)
		s.Await("the picture to grow", func() bool { return s.Background(130, 60) == shade(9) })
		s.Type(termtest.CtrlC)
		s.AwaitExit(0)
		s.AwaitText(`started \x1b[31m`)
	})

	t.Run("pause menu", func(t *testing.T) {
		s := start(t, paintCart, "--mute")
		awaitShade(s, 8)
		s.Type("z")
		awaitShade(s, 9)
		s.Type(termtest.Enter)
		s.AwaitText("Sound: off")
		s.Type(termtest.Down + termtest.Enter)
		awaitShade(s, 8)
		s.Type(termtest.Enter + termtest.Up + termtest.Enter)
		s.AwaitExit(0)
	})

	t.Run("fault", func(t *testing.T) {
		s := start(t, paintCart)
		awaitShade(s, 8)
		s.Type("x")
		s.AwaitText("Error in cart.lua:4")
		s.AwaitText("> 4 │   return thing.size")
		s.AwaitText("cart.lua:8")
		s.Type("q")
		s.AwaitExit(1)
		s.AwaitText("cart.lua:4: ")
	})

	t.Run("progress", func(t *testing.T) {
		const code = `cartdata("visits") dset(0, dget(0) + 1) function _draw() cls(7 + dget(0)) end`
		data := t.TempDir()
		for visit := 1; visit <= 2; visit++ {
			s := start(t, code, "--data", data)
			awaitShade(s, 7+visit)
			s.Type(termtest.CtrlC)
			s.AwaitExit(0)
		}
	})

	t.Run("256 colours", func(t *testing.T) {
		cmd := command(t, "function _draw() cls(4) end")
		cmd.Env = []string{"TERM=unheard-of", "COLORTERM=", "NO_COLOR=1", "LANG=C"}
		s := termtest.Start(t, cmd, 80, 24)
		nearest := color.RGBA{0xff, 0xd7, 0x87, 0xff}
		s.Await("a yellow picture", func() bool { return s.Background(40, 10) == nearest })
		s.AwaitText("←↑↓→ move")
		if strings.Contains(s.Raw(), "48;2;") {
			t.Error("it used truecolor")
		}
	})

	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(signal.String(), func(t *testing.T) {
			s := start(t, paintCart)
			awaitShade(s, 8)
			s.Signal(signal)
			s.AwaitExit(1)
			s.AwaitText(signal.String())
		})
	}

	t.Run("not a terminal", func(t *testing.T) {
		out, err := command(t, paintCart, "--data", t.TempDir()).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "not a terminal") {
			t.Errorf("got %q and %v, want a message and a failure", out, err)
		}
	})
}

func awaitShade(s *termtest.Session, index int) {
	s.Await("the picture to change colour", func() bool { return s.Background(40, 10) == shade(index) })
}

func shade(index int) color.RGBA {
	r, g, b := o8.Machine().Palette[index].RGB()
	return color.RGBA{r, g, b, 0xff}
}
