//go:build unix

package cli_test

import (
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tty8/console/machines/pico8"
	"tty8/tui/testkit/termtest"
)

// A watched is "tty8 play --watch" on a folder of files.
type watched struct {
	*termtest.Session
	t   testing.TB
	dir string
}

// playWatched starts with files given as a path and then its text. The first is the cart.
func playWatched(t testing.TB, files ...string) *watched {
	w := &watched{t: t, dir: t.TempDir()}
	for i := 0; i < len(files); i += 2 {
		w.save(files[i], files[i+1])
	}
	cmd := exec.Command(program(t), "play", files[0], "--watch")
	cmd.Dir = w.dir
	w.Session = termtest.Start(t, cmd, 80, 24)
	return w
}

func (w *watched) save(path, text string) {
	path = filepath.Join(w.dir, path)
	termtest.Must(w.t, os.MkdirAll(filepath.Dir(path), 0o700))
	termtest.Must(w.t, os.WriteFile(path, []byte(text), 0o600))
}

// saveWithBackup moves the old file away before it writes the new one, as Vim does.
func (w *watched) saveWithBackup(path, text string) {
	termtest.Must(w.t, os.Rename(filepath.Join(w.dir, path), filepath.Join(w.dir, path+"~")))
	w.save(path, text)
}

func (w *watched) awaitPicoShade(index int) {
	r, g, b := pico8.Machine().Palette[index].RGB()
	w.Await("the picture to change colour", func() bool { return w.Background(40, 10) == color.RGBA{r, g, b, 0xff} })
}

const (
	// pressCart counts presses of A, and includes the code that draws.
	pressCart = "presses = 0\nfunction _update() if btnp(4) then presses = presses + 1 end end\n#include src/draw.lua\n"
	p8Header  = "pico-8 cartridge\nversion 42\n__lua__\n"
)

func drawCode(base int) string { return fmt.Sprintf("function _draw() cls(%d + presses) end\n", base) }

func TestWatchKeepsTheGamesState(t *testing.T) {
	t.Run("includes", func(t *testing.T) {
		w := playWatched(t, "cart.lua", pressCart, "src/draw.lua", drawCode(8))
		awaitShade(w.Session, 8)
		w.Type("z")
		awaitShade(w.Session, 9)
		w.saveWithBackup("src/draw.lua", drawCode(2))
		awaitShade(w.Session, 3)
		w.save("src/draw.lua", "\nx = = 1")
		w.AwaitText("Not reloaded: src/draw.lua:2:")
		w.save("src/draw.lua", "function _draw()\n nope() end")
		w.AwaitText("Error in src/draw.lua:2")
		w.AwaitText("nope() end")
		w.save("src/draw.lua", "#include new/deep/draw.lua")
		w.AwaitText("cannot include new/deep/draw.lua")
		w.save("src/new/deep/draw.lua", drawCode(10))
		awaitShade(w.Session, 11)
		w.Type("\x12") // Ctrl+R
		awaitShade(w.Session, 10)
	})

	t.Run("a module that was missing", func(t *testing.T) {
		w := playWatched(t, "cart.lua", "local m = require 'lib.m'\nfunction TIC() m.run() end")
		w.AwaitText("module 'lib.m' not found")
		w.save("lib/m.lua", "local n = 41 return {run = function() n = n + 1 error('first ' .. n) end}")
		w.AwaitText("first 42")
		w.save("lib/m.lua", "local n = 41 return {run = function() n = n + 1 error('second ' .. n) end}")
		w.AwaitText("second 43")
	})

	t.Run("a loaded cart's code and art", func(t *testing.T) {
		const level = p8Header + "n = 0 function _update() if (btnp(4)) n += 1\nend function _draw() cls(sget(0, 0) + n) end\n__gfx__\n8\n"
		w := playWatched(t, "cart.p8", p8Header+"load('level')", "level.p8", level)
		w.awaitPicoShade(8)
		w.Type("z")
		w.awaitPicoShade(9)
		w.save("level.p8", strings.NewReplacer("\n8\n", "\n1\n", "+ n", "+ n + 1").Replace(level))
		w.awaitPicoShade(3)
	})

	t.Run("the cart's own art", func(t *testing.T) {
		const cart = p8Header + "function _draw() cls(sget(0, 0)) end\n__gfx__\n"
		w := playWatched(t, "cart.p8", cart+"8\n")
		w.awaitPicoShade(8)
		w.save("cart.p8", cart+"3\n")
		w.awaitPicoShade(3)
	})
}

// BenchmarkSaveToPicture times the whole way from a write to a changed picture in a terminal emulator,
// for a cart of about 2,000 lines in 20 files.
func BenchmarkSaveToPicture(b *testing.B) {
	files := []string{"cart.lua", pressCart, "src/draw.lua", drawCode(8)}
	for i := range 19 {
		var code strings.Builder
		for j := range 20 {
			fmt.Fprintf(&code, "function f%d_%d(e)\n if e.x > %d then\n  e.x, e.y = e.x - 1, e.y + e.speed * 2\n end\nend\n", i, j, j)
		}
		path := fmt.Sprintf("src/part%d.lua", i)
		files[1] += "#include " + path + "\n"
		files = append(files, path, code.String())
	}
	w := playWatched(b, files...)
	awaitShade(w.Session, 8)
	for n := 0; b.Loop(); n++ {
		w.save("src/draw.lua", drawCode(2+n%2))
		awaitShade(w.Session, 2+n%2)
	}
}
