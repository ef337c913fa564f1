package loadtest

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"tty8/console/replay"
)

// A journal is the path of a running game's log, which the server adds to once a second. Ticks are
// counted from it, so that neither the cart nor the server needs changing.
type journal string

// journals returns those in an arcade's data folder.
func journals(data string) (found []journal) {
	filepath.WalkDir(data, func(path string, _ fs.DirEntry, _ error) error {
		if filepath.Ext(path) == ".game" {
			found = append(found, journal(path))
		}
		return nil
	})
	return found
}

// A progress is how many ticks a game had run at some time.
type progress struct {
	ticks int
	time  time.Time
}

// progress is as of the last write. It is zero if the file has gone.
func (j journal) progress() progress {
	info, err := os.Stat(string(j))
	if err != nil {
		return progress{}
	}
	text, _ := os.ReadFile(string(j))
	return progress{replay.JournalTicks(text[:min(int(info.Size()), len(text))]), info.ModTime()}
}

// rateSince returns the ticks a second since an earlier progress.
func (p progress) rateSince(earlier progress) float64 {
	if !p.time.After(earlier.time) {
		return 0
	}
	return float64(p.ticks-earlier.ticks) / p.time.Sub(earlier.time).Seconds()
}
