package saves

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tty8/carts/safefile"
	"tty8/console"
)

func load(t *testing.T, dir string) map[string]console.Save {
	t.Helper()
	saves, err := Open(dir).Load()
	if err != nil {
		t.Fatal(err)
	}
	return saves
}

// fresh returns the updates of a game that had no saves before.
func fresh(progress map[string][]byte) map[string]console.SaveUpdate {
	updates := map[string]console.SaveUpdate{}
	for id, data := range progress {
		updates[id] = console.DiffSave(nil, data, 1)
	}
	return updates
}

func TestGamesAtOnceKeepEachOthersSlots(t *testing.T) {
	const games = 16
	dir := t.TempDir()
	var running sync.WaitGroup
	for slot := range games {
		running.Go(func() {
			data := make([]byte, games)
			data[slot] = 1
			store := Open(dir)
			store.Put(fresh(map[string][]byte{"game": data}))
			if err := store.Flush(); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	if got := load(t, dir)["game"].Data; !bytes.Equal(got, bytes.Repeat([]byte{1}, games)) {
		t.Errorf("the save holds %v", got)
	}
}

func TestASaveDamagedDuringAGameIsNotOverwritten(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "saves", "game.save")
	safefile.WriteAll(path, []byte("tty8 save 9\n"))
	store := Open(dir)
	store.Put(fresh(map[string][]byte{"game": {7}}))
	err := store.Flush()
	if text, _ := os.ReadFile(path); err == nil || string(text) != "tty8 save 9\n" {
		t.Errorf("the file holds %q, and the error is %v", text, err)
	}
}

func TestProgressIsWrittenWithoutAFlush(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		progress := map[string][]byte{"game": {1}, "Game": {2}, "../up": {3}, "é %41": bytes.Repeat([]byte{4}, 100)}
		Open(dir).Put(fresh(progress))
		time.Sleep(time.Second)
		synctest.Wait()
		got := load(t, dir)
		for id, want := range progress {
			if !bytes.Equal(got[id].Data, want) {
				t.Errorf("%q holds %v, want %v", id, got[id], want)
			}
		}
		if entries, _ := os.ReadDir(dir); len(entries) != 1 {
			t.Errorf("files were written outside the saves folder: %v", entries)
		}
	})
}

func TestOpeningASaveWritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	store := Open(dir)
	store.Put(map[string]console.SaveUpdate{"game": {}})
	if err := store.Flush(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(dir); !os.IsNotExist(err) {
		t.Errorf("the data folder was made: %v", err)
	}
}

func TestAFailedWriteIsReportedAndTriedAgain(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "saves")
	os.WriteFile(obstacle, nil, 0o600)
	store := Open(dir)
	store.Put(fresh(map[string][]byte{"game": {7}}))
	if store.Flush() == nil || store.Put(nil) == nil {
		t.Fatal("the failure was not reported")
	}
	os.Remove(obstacle)
	if err := store.Flush(); err != nil || !bytes.Equal(load(t, dir)["game"].Data, []byte{7}) {
		t.Errorf("the progress was lost: %v", err)
	}
}

func TestASaveThatCannotBeWrittenHoldsBackNoOther(t *testing.T) {
	dir := t.TempDir()
	os.MkdirAll(filepath.Join(dir, "saves", FileName("m")), 0o700)
	progress := map[string][]byte{}
	for id := 'a'; id <= 'z'; id++ {
		progress[string(id)] = []byte{byte(id)}
	}
	store := Open(dir)
	store.Put(fresh(progress))
	if store.Flush() == nil {
		t.Error("the failure was not reported")
	}
	got := load(t, dir)
	for id, want := range progress {
		if id != "m" && !bytes.Equal(got[id].Data, want) {
			t.Errorf("%q was lost", id)
		}
	}
}

func TestAPanicInAWriteIsItsFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := Open(t.TempDir())
		store.Write = func(string, []byte) error { panic("a bug") }
		store.Put(fresh(map[string][]byte{"game": {7}}))
		time.Sleep(time.Second)
		synctest.Wait()
		if err := store.Put(nil); err == nil || !strings.Contains(err.Error(), "a bug") {
			t.Errorf("the failure is %v", err)
		}
		store.Flush()
	})
}

func TestReadingSaveFiles(t *testing.T) {
	for text, problem := range map[string]string{
		"tty8 save 1\n01ff\n":                   "",
		"\ufefftty8 save 1\r\n01\r\n\r\nFF\r\n": "",
		"tty8 save 2\n01ff\n":                   "save format 2",
		"tty8 save 1\n01f":                      "damaged",
		"":                                      "not a tty8 save",
	} {
		dir := t.TempDir()
		os.Mkdir(filepath.Join(dir, "saves"), 0o700)
		os.WriteFile(filepath.Join(dir, "saves", "game.save"), []byte(text), 0o600)
		got := load(t, dir)["game"]
		if problem == "" && !bytes.Equal(got.Data, []byte{1, 255}) || !strings.Contains(got.Problem, problem) {
			t.Errorf("%q reads as %+v", text, got)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("tty8 save 1\n01ff\n")
	f.Fuzz(func(t *testing.T, text string) {
		if data, err := decode(text); err == nil {
			if again, err := decode(string(Encode(data))); err != nil || !bytes.Equal(again, data) {
				t.Errorf("%x came back as %x, %v", data, again, err)
			}
		}
	})
}
