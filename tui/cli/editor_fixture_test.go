//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/tui/editor/storage"
	"tty8/tui/testkit/termtest"
)

const (
	codePane    = "\x1bOP"
	spritesPane = "\x1bOQ"
	mapPane     = "\x1bOR"
	consolePane = "\x1b[17~"
	toEnd       = "\x1b[1;5F"
)

func ctrl(letter byte) string { return string(rune(letter & 0x1f)) }

func pasted(text string) string {
	return "\x1b[200~" + strings.ReplaceAll(text, "\n", "\r") + "\x1b[201~"
}

// A editorFixture is one person's folder and recovery files, which outlast each editor.
type editorFixture struct {
	testing.TB
	binary, folder, state string
}

func newEditorFixture(t testing.TB, binary string) editorFixture {
	return editorFixture{t, binary, t.TempDir(), t.TempDir()}
}

func (st editorFixture) command(name string, env ...string) *exec.Cmd {
	cmd := exec.Command(st.binary, "edit", name, "--mute")
	cmd.Dir, cmd.Env = st.folder, append(env, "XDG_STATE_HOME="+st.state)
	return cmd
}

func (st editorFixture) open(cmd *exec.Cmd) *termtest.Session {
	s := termtest.Start(st, cmd, 120, 35)
	s.AwaitText("Ctrl+Q quit")
	return s
}

// edit opens game.lua, after writing the code there if there is any.
func (st editorFixture) edit(code string, env ...string) *termtest.Session {
	if code != "" {
		st.write("game.lua", code)
	}
	return st.open(st.command("game.lua", env...))
}

// write saves a file as editors do, in one step.
func (st editorFixture) write(name, text string) {
	st.Helper()
	draft := filepath.Join(st.folder, "draft")
	if err := os.WriteFile(draft, []byte(text), 0o700); err != nil {
		st.Fatal(err)
	}
	if err := os.Rename(draft, filepath.Join(st.folder, name)); err != nil {
		st.Fatal(err)
	}
}

// saveAndQuit returns what is in game.lua afterwards.
func (st editorFixture) saveAndQuit(s *termtest.Session) *carts.Cart {
	st.Helper()
	s.Type(ctrl('S') + ctrl('Q'))
	s.AwaitExit(0)
	cart, err := format.Read(filepath.Join(st.folder, "game.lua"))
	if err != nil {
		st.Fatal(err)
	}
	return cart
}

// leftovers looks as the next editor would, so it sees nothing of one that is still open.
func (st editorFixture) leftovers() []*storage.RecoveryFile {
	return storage.Workspace{RecoveryDir: filepath.Join(st.state, "tty8", "recovery")}.RecoveryFiles()
}

func (st editorFixture) awaitRecoveryOf(s *termtest.Session, text string) {
	st.Helper()
	s.Await("the recovery file", func() bool {
		files, _ := filepath.Glob(filepath.Join(st.state, "tty8", "recovery", "*.recovery"))
		if len(files) != 1 {
			return false
		}
		data, _ := os.ReadFile(files[0])
		return strings.Contains(string(data), text)
	})
}

func awaitGame(s *termtest.Session, index int) {
	s.Await("the game to change colour", func() bool { return s.Background(30, 10) == shade(index) })
}
