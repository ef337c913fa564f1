//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"tty8/console/sandbox"
	"tty8/tui/cli"
)

// TestMain runs this binary as tty8 when it is started by that name. The tests then need no build,
// and -race and the test cache both cover the program.
func TestMain(m *testing.M) {
	sandbox.ServeIfChild()
	if filepath.Base(os.Args[0]) == "tty8" {
		os.Exit(cli.Main(nil))
	}
	os.Exit(m.Run())
}

// program returns the path of a link to this binary that runs as tty8.
func program(t testing.TB) string {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	link := filepath.Join(t.TempDir(), "tty8")
	if err := os.Symlink(self, link); err != nil {
		t.Fatal(err)
	}
	return link
}
