package suspend

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tty8/console"
	"tty8/console/replay"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// second adds a second to a log, and returns its run.
func second(log *replay.Log, keys ...string) *replay.Script {
	for range console.TickRate {
		log.AddTick(console.Input{Keys: keys})
	}
	log.AddCheckpoint(&console.Frame{})
	return log.Script()
}

func newLog() *replay.Log { return replay.NewLog(console.Setup{Began: time.Now()}) }

func TestAGameIsListedOnlyWhileNobodyPlaysIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		store, log := Local(dir), newLog()
		journal := store.Create(Cart{Title: "Two\nlines"})
		must(t, journal.Write(second(log)))
		must(t, journal.Write(second(log)))
		if _, err := store.Open(journal.id); !errors.Is(err, ErrRunning) || len(store.List()) > 0 {
			t.Errorf("a running game gives %v, and the list is %v", err, store.List())
		}
		journal.Close()
		games := store.List()
		if len(games) != 1 || games[0].Ticks != 120 || games[0].Suspended || games[0].Cart.Title != "Two\nlines" {
			t.Fatalf("the list is %+v", games)
		}
		journal, err := store.Open(games[0].ID)
		must(t, err)
		must(t, journal.Suspend())
		if games := store.List(); !games[0].Suspended || games[0].Ticks != 120 {
			t.Errorf("once suspended, it is %+v", games[0])
		}
		must(t, store.Discard(games[0].ID))
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("%v is left", left)
		}
	})
}

// A failingFolder writes half of what is appended while it is full.
type failingFolder struct {
	folder
	full bool
}

func (f *failingFolder) Append(name string, data []byte) error {
	if !f.full {
		return f.folder.Append(name, data)
	}
	return errors.Join(errors.New("no room"), f.folder.Append(name, data[:len(data)/2]))
}

func TestAJournalRecoversFromAFailedWrite(t *testing.T) {
	files := &failingFolder{folder: folder(t.TempDir()), full: true}
	store, log := NewStore(files), newLog()
	journal := store.Create(Cart{})
	must(t, journal.Write(second(log, "a")))
	if journal.Write(second(log, "b")) == nil {
		t.Error("the failure was hidden")
	}
	files.full = false
	must(t, journal.Write(second(log, "c")))
	must(t, journal.Write(second(log, "d")))
	journal.Close()
	journal, err := store.Open(journal.id)
	must(t, err)
	defer journal.Close()
	if run := journal.Run(); run.Ticks != 240 || run.Input(61).Keys[0] != "b" {
		t.Errorf("%d ticks, with %v", run.Ticks, run.Input(61))
	}
}

func TestTheLimits(t *testing.T) {
	store := Local(t.TempDir())
	for range MaxSuspended {
		journal := store.Create(Cart{})
		must(t, journal.CheckRoom())
		must(t, journal.Write(second(newLog())))
		must(t, journal.Suspend())
	}
	for range 2 * MaxInterrupted {
		journal := store.Create(Cart{})
		must(t, journal.Write(second(newLog())))
		journal.Close()
	}
	journal, log := store.Create(Cart{}), newLog()
	if n := len(store.List()); n != MaxSuspended+MaxInterrupted || journal.CheckRoom() == nil {
		t.Errorf("%d games are kept, and the room for another is %v", n, journal.CheckRoom())
	}
	must(t, journal.Write(second(log)))
	for _, key := range []string{strings.Repeat("k", MaxBytes), "k"} {
		if err := journal.Write(second(log, key)); !errors.Is(err, ErrTooLong) {
			t.Errorf("a long run gives %v", err)
		}
	}
	if _, err := store.Open(journal.id); err == nil {
		t.Error("the start of a run that is too long is kept")
	}
}

func TestFilesThatCannotBeReadAreExplainedAndKept(t *testing.T) {
	for text, want := range map[string]string{"tty8 game 2\n": "newer tty8", "": "damaged", "tty8 game 1\n{": "damaged", "tty8 game 1\n{}\nx\ncheck 1 1\n": "its log:1"} {
		dir := t.TempDir()
		must(t, folder(filepath.Join(dir, "games")).Write("a.game", []byte(text)))
		store := Local(dir)
		if _, err := store.Open("a"); err == nil || !strings.Contains(err.Error(), want) || len(store.List()) != 1 {
			t.Errorf("%q gives %v, and the list is %v", text, err, store.List())
		}
	}
}
