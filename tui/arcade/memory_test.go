//go:build unix

package arcade_test

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/arcade/sshd"
)

func TestEditorsAndExportsCountAsMemory(t *testing.T) {
	s := start(t, "--max-memory", "64")
	first := typeUnsaved(s.person().dial())
	wantIn(t, s.guest().screen("edit").AwaitExit(1), "no memory for another editor")
	s.guest().see("bro", "quit")

	menu(first, "Export picture")
	first.AwaitText("Export to")
	first.Type("mine" + enter)
	first.AwaitText("no memory for another export")

	first.Type(ctrlQ + "d")
	first.AwaitExit(0)
	s.guest().screen("edit").AwaitText("quit")
}

func TestOnePersonCannotHoldEveryEditor(t *testing.T) {
	s := start(t, "--max-memory", "256") // which has room for four
	ann := s.person()
	typeUnsaved(ann.dial())
	wantIn(t, ann.screen("edit other").AwaitExit(1), "your share")
	for range 3 {
		s.guest().screen("edit").AwaitText("quit")
	}
	wantIn(t, s.guest().screen("edit").AwaitExit(1), "guests at your address")
}

// rowsInUse reads the first frame, and returns the number of its last row.
func rowsInUse(t *testing.T, pty *arcadetest.Pty) (last int) {
	t.Helper()
	var drawn []byte
	for chunk := make([]byte, 1<<16); !strings.Contains(string(drawn), "quit"); {
		n, err := pty.Output.Read(chunk)
		drawn = append(drawn, chunk[:n]...)
		if err != nil {
			t.Fatal(err)
		}
	}
	go io.Copy(io.Discard, pty.Output)
	for _, move := range regexp.MustCompile(`\x1b\[(\d+);\d+H`).FindAllSubmatch(drawn, -1) {
		row, _ := strconv.Atoi(string(move[1]))
		last = max(last, row)
	}
	return last
}

func TestTheLimitOnAWindow(t *testing.T) {
	if got := rowsInUse(t, start(t).guest().dial().Pty("edit", 1<<30, 1<<30)); got != sshd.MaxRows {
		t.Errorf("the last row is %d", got)
	}
}

func TestAWindowIsUsedAsFarAsThereIsMemoryForIt(t *testing.T) {
	s := start(t, "--max-memory", "256")
	ann := s.person()
	large := func(p person) int { return rowsInUse(t, p.dial().Pty("", sshd.MaxColumns, sshd.MaxRows)) }
	if first, second, others := large(ann), large(ann), large(s.person()); first != sshd.MaxRows || second >= first || others != first {
		t.Errorf("one person has %d and %d rows, and another %d", first, second, others)
	}
}

func TestAWindowThatGrowsCountsAsMemoryUntilItCloses(t *testing.T) {
	s := start(t, "--max-memory", "80")
	game := s.person().screen("play bro")
	game.AwaitText("quit")
	game.Resize(sshd.MaxColumns, sshd.MaxRows)
	game.Await("the last row", func() bool { return strings.Contains(game.Raw(), "\x1b[200;") })
	wantIn(t, s.person().screen("edit").AwaitExit(1), "no memory for another editor")
	game.Type(ctrlC)
	game.AwaitExit(0)
	s.person().screen("edit").AwaitText("quit")
}
