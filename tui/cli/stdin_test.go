//go:build unix

package cli_test

import (
	"bytes"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format/ticfile"
	"tty8/tui/testkit/termtest"
)

func TestCartsFromAPipe(t *testing.T) {
	binary, folder := program(t), t.TempDir()
	pipe := func(cart []byte, args ...string) string {
		cmd := exec.Command(binary, args...)
		cmd.Dir, cmd.Stdin = folder, bytes.NewReader(cart)
		out, _ := cmd.CombinedOutput()
		return strings.TrimSpace(string(out))
	}
	tic := func(code string) []byte {
		data, err := ticfile.Encode(&carts.Cart{Code: code + " function TIC() end"})
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	shell := func(t *testing.T, line string) *termtest.Session {
		cmd := exec.Command("/bin/sh", "-c", line, binary, paintCart)
		cmd.Dir = folder
		return termtest.Start(t, cmd, 80, 24)
	}

	t.Run("play takes keys from the terminal", func(t *testing.T) {
		s := shell(t, `printf %s "$1" | "$0" play -`)
		awaitShade(s, 8)
		s.Type("z")
		awaitShade(s, 9)
		s.Type("\x13")
		s.AwaitText("Saved stdin-1.png")
		s.Type("\x07" + termtest.CtrlC)
		s.AwaitExit(0)
		data, _ := os.ReadFile(filepath.Join(folder, "stdin-1.gif"))
		if _, err := gif.DecodeAll(bytes.NewReader(data)); err != nil {
			t.Error(err)
		}
	})

	t.Run("a terminal is no cart", func(t *testing.T) {
		s := shell(t, `"$0" play -`)
		s.AwaitExit(2)
		s.AwaitText("pipe one in")
	})

	t.Run("its own source is not replaced", func(t *testing.T) {
		s := shell(t, `printf %s "$1" > own.lua; "$0" export - own.lua --force < own.lua`)
		s.AwaitExit(1)
		s.AwaitText("own source")
	})

	t.Run("formats", func(t *testing.T) {
		os.WriteFile(filepath.Join(folder, "lib.lua"), []byte("n = 42"), 0o600)
		if out := pipe([]byte("n = 42"), "export", "-", "cart.png"); !strings.HasPrefix(out, "Wrote") {
			t.Fatal(out)
		}
		picture, _ := os.ReadFile(filepath.Join(folder, "cart.png"))
		for name, cart := range map[string][]byte{
			"text":    []byte("\ufeffn = 42\r\n"),
			"UTF-16":  []byte("\xff\xfen\x00=\x004\x002\x00"),
			"PICO-8":  []byte("pico-8 cartridge\nversion 42\n__lua__\n#include lib.lua\n"),
			"TIC-80":  tic("n = 42"),
			"picture": picture,
		} {
			if out := pipe(cart, "run", "-", "--eval", "n"); out != "42" {
				t.Errorf("%s: %s", name, out)
			}
		}
	})

	t.Run("faults", func(t *testing.T) {
		for cart, want := range map[string]string{"": "stdin: it is empty", "\nx = = 1": "stdin:2:", "\x7fELF\x00": "not a"} {
			if out := pipe([]byte(cart), "check", "-"); !strings.Contains(out, want) {
				t.Errorf("%q: got %q, want %q", cart, out, want)
			}
		}
	})

	t.Run("two carts do not share progress", func(t *testing.T) {
		for _, run := range [][2]string{{"a = 1", "1"}, {"b = 1", "1"}, {"a = 1", "2"}} {
			if out := pipe(tic(run[0]+" pmem(0, pmem(0) + 1)"), "run", "-", "--data", "saves", "--eval", "pmem(0)"); out != run[1] {
				t.Errorf("%s: got %s, want %s", run[0], out, run[1])
			}
		}
	})
}
