// Package watch tells when a file has been saved by another program.
package watch

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets a save finish: editors empty, rename or remove a file on the way.
const settleTime = 80 * time.Millisecond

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

// Add watches another file too. Once Run has begun, only its callback may call it.
func (w *Watcher) Add(path string) error {
	for _, p := range []string{resolved(filepath.Dir(path), filepath.Base(path)), resolved(path)} {
		if slices.Contains(w.paths, p) {
			continue
		}
		if err := w.events.Add(filepath.Dir(p)); err != nil {
			return fmt.Errorf("cannot watch %s: %w", path, err)
		}
		w.paths = append(w.paths, p)
	}
	return nil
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
	for {
		select {
		case <-ctx.Done():
			return
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if slices.Contains(w.paths, event.Name) && event.Op != fsnotify.Chmod {
				settled = time.After(settleTime)
			}
		case <-w.events.Errors: // events were lost, perhaps ours
			settled = time.After(settleTime)
		case <-settled:
			saved()
		}
	}
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }
