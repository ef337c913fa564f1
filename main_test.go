package main

import (
	"errors"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"tty8": main}) }

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "tui/cli/testdata/scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "pixel": pixel},
	})
}

// exits STATUS COMMAND... runs a command that must fail with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// pixel FILE RRGGBB checks the top left pixel of a PNG.
func pixel(ts *testscript.TestScript, _ bool, args []string) {
	file, err := os.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	defer file.Close()
	picture, err := png.Decode(file)
	ts.Check(err)
	r, g, b, _ := picture.At(0, 0).RGBA()
	if got := fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8); got != args[1] {
		ts.Fatalf("the pixel is %s, want %s", got, args[1])
	}
}
