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

// writeDelay gathers a cart's changes, as it may save on every tick.
const writeDelay = 250 * time.Millisecond

// A Store writes progress soon after it changes, off its caller's goroutine.
type Store struct {
	Write safefile.Writer // may be set before the store is used

	dir string

	writing sync.Mutex // held while the disk is in use

	mu      sync.Mutex
	known   map[string][]byte // as last loaded or put
	pending map[string][]byte
	timer   *time.Timer // set while a write is due
	failure error       // of the last write
}

// Open returns the store in a data folder, which it creates only when there is something to keep.
func Open(dataDir string) *Store {
	return &Store{dir: filepath.Join(dataDir, "saves"), known: map[string][]byte{}, pending: map[string][]byte{}}
}

// Load returns all of the progress, that which is yet to be written included.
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
	for id, data := range s.pending {
		saves[id] = console.Save{Data: data}
	}
	clear(s.known)
	for id, save := range saves {
		s.known[id] = save.Data
	}
	return saves, nil
}

// Put notes an [console.Output]'s Saves, and returns the failure of the last write, if it failed.
func (s *Store) Put(saves map[string][]byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, data := range saves {
		if !bytes.Equal(data, s.known[id]) {
			s.known[id], s.pending[id] = data, data
		}
	}
	if len(s.pending) > 0 && s.timer == nil {
		s.timer = time.AfterFunc(writeDelay, func() { s.Close() }) // Put reports its error
	}
	return s.failure
}

// Close writes what is pending. What it cannot write stays pending.
func (s *Store) Close() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	if s.timer != nil {
		s.timer.Stop()
	}
	batch := maps.Clone(s.pending)
	s.timer = nil
	s.mu.Unlock()

	// A save that cannot be written must not hold back the others.
	var failure error
	for _, id := range slices.Sorted(maps.Keys(batch)) {
		if err := s.write(id, batch[id]); err != nil {
			failure = fmt.Errorf("cannot save progress: %w", err)
			delete(batch, id)
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.pending, func(id string, data []byte) bool {
		written, ok := batch[id]
		return ok && bytes.Equal(data, written)
	})
	s.failure = failure
	return failure
}

// write returns a panic as an error, since nothing else guards a timer's goroutine.
func (s *Store) write(id string, data []byte) error {
	return guard.Catch(func() error { return s.Write.Do(filepath.Join(s.dir, FileName(id)), Encode(data)) })
}
