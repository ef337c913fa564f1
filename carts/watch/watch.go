// Package watch tells when a file has been saved by another program.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// settleTime is how long files must be left alone for a save to count as finished.
	settleTime = 10 * time.Millisecond
	// gapTime takes its place while a file is missing or empty, as editors leave it so on the way.
	gapTime = 500 * time.Millisecond
)

// A Watcher reports changes to a set of files.
type Watcher struct {
	events *fsnotify.Watcher
	paths  []string // each file's, and its target's if it is a link
}

// File starts to watch the file at path. It watches its folder, as many editors save by putting a
// new file in the old one's place.
func File(path string) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s: %w", path, err)
	}
	w := &Watcher{events: events}
	if err := w.Add(path); err != nil {
		events.Close()
		return nil, err
	}
	return w, nil
}

// Add watches another file too, which need not exist, nor its folder. Once Run has begun, only its
// callback may call it.
func (w *Watcher) Add(path string) error {
	for _, p := range []string{resolved(filepath.Dir(path), filepath.Base(path)), resolved(path)} {
		if err := w.watchAbove(p); err != nil {
			return fmt.Errorf("cannot watch %s: %w", path, err)
		}
		if !slices.Contains(w.paths, p) {
			w.paths = append(w.paths, p)
		}
	}
	return nil
}

// watchAbove watches the nearest folder above a path that exists.
func (w *Watcher) watchAbove(path string) error {
	dir := filepath.Dir(path)
	err := w.events.Add(dir)
	if errors.Is(err, fs.ErrNotExist) && dir != path {
		return w.watchAbove(dir)
	}
	return err
}

// resolved returns an absolute path without symbolic links, so that a folder reached by two routes is watched once.
func resolved(path string, rest ...string) string {
	path, _ = filepath.Abs(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return filepath.Join(append([]string{path}, rest...)...)
}

// Run calls saved after each save, until ctx ends. The file may turn out unchanged, or gone.
func (w *Watcher) Run(ctx context.Context, saved func()) {
	var settled <-chan time.Time
	unfinished := map[string]bool{} // the files that have become missing or empty
	for {
		select {
		case <-ctx.Done():
			return
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if event.Op == fsnotify.Chmod || !w.concerns(event.Name) {
				continue
			}
			delete(unfinished, event.Name)
			if info, err := os.Stat(event.Name); err != nil || info.Size() == 0 && !info.IsDir() {
				unfinished[event.Name] = true
			}
			settled = time.After(settleTime)
			if len(unfinished) > 0 {
				settled = time.After(gapTime)
			}
		case <-w.events.Errors: // events were lost, perhaps ours
			settled = time.After(settleTime)
		case <-settled:
			clear(unfinished)
			for _, path := range w.paths {
				_ = w.watchAbove(path) // Folders may have come or gone. One that cannot be watched cannot be read.
			}
			saved()
		}
	}
}

// concerns reports whether a path is one of the files, or a folder above one. Like a cart, it ignores letter case.
func (w *Watcher) concerns(path string) bool {
	const separator = string(filepath.Separator)
	prefix := strings.ToLower(path) + separator
	return slices.ContainsFunc(w.paths, func(p string) bool { return strings.HasPrefix(strings.ToLower(p)+separator, prefix) })
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }
