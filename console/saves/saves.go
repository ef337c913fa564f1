// Package saves keeps one player's progress in a folder, a file for each id.
package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"tty8/carts/safefile"
	"tty8/console"
	"tty8/console/guard"
)

// writeDelay batches a cart's changes, as it may save on every tick.
const writeDelay = 250 * time.Millisecond

// A Store writes progress soon after it changes, off its caller's goroutine. Any number of
// stores, in any number of processes, may share a folder.
type Store struct {
	Write safefile.Writer // may be set before the store is used

	dir string

	writing sync.Mutex // held while the disk is in use

	mu      sync.Mutex
	pending map[string]console.SaveUpdate
	timer   *time.Timer // set while a write is due
	failure error       // of the last write
}

// Open returns the store in a data folder, which it creates only when there is something to keep.
func Open(dataDir string) *Store {
	return &Store{dir: filepath.Join(dataDir, "saves"), pending: map[string]console.SaveUpdate{}}
}

// Load returns all of the progress, including updates that are not written yet.
func (s *Store) Load() (map[string]console.Save, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	entries, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read saved progress: %w", err)
	}
	saves := map[string]console.Save{}
	for _, entry := range entries {
		if id, ok := IDOf(entry.Name()); ok {
			saves[id] = read(filepath.Join(s.dir, entry.Name()))
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, update := range s.pending {
		saves[id] = console.Save{Data: update.ApplyTo(saves[id].Data)}
	}
	return saves, nil
}

// Put queues an [console.Output]'s Saves, and returns the failure of the last write, if it failed.
func (s *Store) Put(updates map[string]console.SaveUpdate) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, update := range updates {
		if len(update.Mask) > 0 {
			s.pending[id] = s.pending[id].Then(update)
		}
	}
	if len(s.pending) > 0 && s.timer == nil {
		s.timer = time.AfterFunc(writeDelay, func() { s.Flush() }) // Put reports its error
	}
	return s.failure
}

// Flush writes what is pending. What it cannot write stays pending, and the store stays usable.
func (s *Store) Flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	if s.timer != nil {
		s.timer.Stop()
	}
	batch := s.pending
	s.pending, s.timer = map[string]console.SaveUpdate{}, nil
	s.mu.Unlock()

	// A save that cannot be written must not hold back the others.
	var failure error
	for _, id := range slices.Sorted(maps.Keys(batch)) {
		// Nothing else catches a panic on a timer's goroutine.
		if err := guard.Catch(func() error { return s.merge(id, batch[id]) }); err != nil {
			failure = fmt.Errorf("cannot save progress: %w", err)
		} else {
			delete(batch, id)
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	for id, update := range batch {
		s.pending[id] = update.Then(s.pending[id])
	}
	s.failure = failure
	return failure
}

// merge puts an update's changes into the save's file, and keeps what other games have written there.
func (s *Store) merge(id string, update console.SaveUpdate) error {
	path := filepath.Join(s.dir, FileName(id))
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	unlock, err := safefile.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	stored := read(path)
	if stored.Problem != "" {
		return errors.New(stored.Problem)
	}
	merged := update.ApplyTo(stored.Data)
	if bytes.Equal(merged, stored.Data) {
		return nil
	}
	return s.Write.Write(path, Encode(merged))
}
