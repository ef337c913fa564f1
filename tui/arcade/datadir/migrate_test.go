package datadir

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tty8/tui/config"
	"tty8/tui/video"
)

// The sample is what a server of version 1 left after two people's visits, without its host key.
const (
	playedSample = "testdata/v1-played"
	annKey       = "AAAAC3NzaC1lZDI1NTE5AAAAIInho0y7MiC+I1RkV7oaWd/H2a93ss6Omh9HZR3cFxHE"
	annID, bobID = "a106d26521de835cbeabde5e70f4581c", "bad58a0bb352ce1f2896c76f95b1e1e4"
)

func sampleDate() time.Time { return time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC) }

func copySample(t *testing.T) string {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(playedSample)))
	published, _ := filepath.Glob(filepath.Join(dir, "people/*/published/*"))
	for _, path := range published {
		must(t, os.Chtimes(path, sampleDate(), sampleDate()))
	}
	return dir
}

func wantVersion(t *testing.T, dir, want string) {
	t.Helper()
	if text, _ := os.ReadFile(filepath.Join(dir, versionFile)); string(text) != "tty8 arcade "+want+"\n" {
		t.Errorf("the version is %q, want %s", text, want)
	}
}

// wantMigrated opens a copy of the sample, with no room to spare, and checks that all of it is there.
func wantMigrated(t *testing.T, dir string) {
	t.Helper()
	d := open(t, dir, Limits{})
	wantVersion(t, dir, "2")
	must(t, fs.WalkDir(os.DirFS(playedSample), peopleDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		before, _ := os.ReadFile(filepath.Join(playedSample, path))
		after, err := os.ReadFile(filepath.Join(dir, path))
		if string(after) != string(before) {
			t.Errorf("%s has changed", path)
		}
		return err
	}))
	for file, owner := range map[string]string{"count.lua": annID, "ball.lua": bobID} {
		if g := d.Gallery(); g.Owner(file) != owner || !g.Date(file).Equal(sampleDate()) {
			t.Errorf("%s was published by %s at %v", file, g.Owner(file), g.Date(file))
		}
	}
	key, _ := base64.StdEncoding.DecodeString(annKey)
	ann, settings := d.Enter(key), config.Defaults()
	ann.TerminalFile("tmux-256color").Load(settings)
	library, _ := ann.Folder().Read("lib/util.lua")
	progress, _ := ann.Progress(annID).Load()
	unsaved := ann.Workspace().RecoveryFiles()
	got := fmt.Sprintln(string(library), len(progress["runs"].Data) > 0, settings.Display == video.Blocks, len(unsaved) == 1 && strings.Contains(unsaved[0].Cart.Code, "-- unsaved"))
	if want := "helper = 1\n true true true\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestVersion1IsMigrated(t *testing.T) { wantMigrated(t, copySample(t)) }

func TestAMigrationThatWasCutShortIsFinished(t *testing.T) {
	for _, step := range []string{annID, bobID} {
		dir := copySample(t)
		obstacle := filepath.Join(dir, peopleDir, step, datesFile)
		must(t, os.Mkdir(obstacle, 0o700))
		_, err := Open(dir, DefaultLimits())
		wantError(t, err, "cannot bring")
		wantVersion(t, dir, "1")

		// A kill at that step would also have left part of a temporary file.
		must(t, os.Remove(obstacle))
		temp := filepath.Join(dir, peopleDir, step, ".tty8-0-half.tmp")
		must(t, os.WriteFile(temp, []byte("count 20"), 0o600))
		wantMigrated(t, dir)
		if _, err := os.Stat(temp); err == nil {
			t.Error("the temporary file is still there")
		}
	}
}

func TestAnUpdateDoesNotMakeACartNew(t *testing.T) {
	d := open(t, copySample(t), DefaultLimits())
	key, _ := base64.StdEncoding.DecodeString(annKey)
	must(t, d.Enter(key).Publish("count.p8", nil))
	must(t, d.Enter(key).Publish("fresh.lua", nil))
	if old, fresh := d.Gallery().Date("count.p8"), d.Gallery().Date("fresh.lua"); !old.Equal(sampleDate()) || !fresh.After(old) {
		t.Errorf("the dates are %v and %v", old, fresh)
	}
}
