package storage

import (
	"bytes"
	"crypto/rand"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"tty8/carts"
	"tty8/carts/safefile"
	"tty8/console/guard"
	"tty8/tui/editor/document"
)

const (
	recoveryDelay     = 500 * time.Millisecond
	recoveryExtension = ".recovery"
	// A recovery file is this line, whose number is the format's version, and then a gob of work.
	// It is not a cart file, as code in mid-edit may not be one that can be written.
	recoveryHeader = "tty8 recovery 1\n"
)

// work is all that it takes to go on editing.
type work struct {
	Path       string // absolute; empty if untitled
	Time       time.Time
	Cart, Base *carts.Cart
}

// A recovery is one document's recovery file. While the document is open, a lock beside the file
// keeps other editors from taking it for a leftover.
type recovery struct {
	dir    string
	writer safefile.Writer

	writing sync.Mutex // held while the disk is in use
	path    string     // empty until it is first written
	lock    *flock.Flock

	mu      sync.Mutex
	pending *work
	timer   *time.Timer
}

// Protect is called after each change. It has the work written to the recovery file within a
// second, or removes that file if there is none unsaved. It calls written, on another goroutine,
// with how that write went.
func (f *File) Protect(doc *document.Document, written func(error)) {
	r := f.recovery
	if r.dir == "" {
		return
	}
	if !doc.Modified() {
		r.discard()
		return
	}
	w := &work{Time: time.Now(), Cart: doc.Cart(), Base: f.base}
	if w.Cart.Machine = doc.Machine().Name; f.path != "" {
		w.Path = f.files.Abs(f.path)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pending = w; r.timer == nil {
		r.timer = time.AfterFunc(recoveryDelay, func() { written(r.flush()) })
	}
}

// Close writes any work that Protect was last told of, and leaves it to be offered next time.
func (f *File) Close() error {
	r := f.recovery
	err := r.flush()
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.lock != nil {
		r.lock.Unlock()
		if _, err := os.Stat(r.path); err != nil { // it never could be written
			os.Remove(r.lock.Path())
		}
	}
	r.path, r.lock = "", nil
	return err
}

// Discard removes the recovery file, when the person has chosen to drop their changes.
func (f *File) Discard() { f.recovery.discard() }

func (r *recovery) take() *work {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer != nil {
		r.timer.Stop()
	}
	w := r.pending
	r.pending, r.timer = nil, nil
	return w
}

func (r *recovery) flush() error {
	r.writing.Lock()
	defer r.writing.Unlock()
	w := r.take()
	if w == nil {
		return nil
	}
	err := guard.Catch(func() error { return r.write(w) }) // nothing else guards a timer's goroutine
	if err == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pending == nil {
		r.pending = w // for Close to try again
	}
	return fmt.Errorf("unsaved work is not being kept for recovery: %w", err)
}

func (r *recovery) write(w *work) error {
	if r.lock == nil {
		if err := os.MkdirAll(r.dir, 0o700); err != nil {
			return err
		}
		path := filepath.Join(r.dir, rand.Text()+recoveryExtension)
		lock := lockFor(path)
		if err := lock.Lock(); err != nil {
			return err
		}
		r.path, r.lock = path, lock
	}
	data := bytes.NewBufferString(recoveryHeader)
	if err := gob.NewEncoder(data).Encode(w); err != nil {
		return err
	}
	return r.writer.Do(r.path, data.Bytes())
}

func (r *recovery) discard() {
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.take(); r.lock != nil {
		os.Remove(r.path)
		r.lock.Unlock()
		os.Remove(r.lock.Path())
	}
	r.path, r.lock = "", nil
}

func lockFor(path string) *flock.Flock { return flock.New(path + ".lock") }

// A Leftover is unsaved work from an editor that did not get to save or discard it.
type Leftover struct {
	Path string    // of the cart, as [Files.Abs] gives it; empty if it was untitled
	Time time.Time // of the last change
	Cart *carts.Cart

	store Store
	file  string
	base  *carts.Cart
}

// Leftovers returns them newest first. It passes over the files of editors that are still open,
// and those that it cannot read, which a newer tty8 may.
func (s Store) Leftovers() []*Leftover {
	entries, _ := os.ReadDir(s.RecoveryDir)
	var found []*Leftover
	for _, entry := range entries {
		file := filepath.Join(s.RecoveryDir, entry.Name())
		if filepath.Ext(file) != recoveryExtension {
			continue
		}
		lock := lockFor(file)
		if free, _ := lock.TryLock(); !free {
			continue
		}
		data, _ := os.ReadFile(file)
		lock.Unlock()
		data, current := bytes.CutPrefix(data, []byte(recoveryHeader))
		w := work{Cart: &carts.Cart{}, Base: &carts.Cart{}}
		if current && gob.NewDecoder(bytes.NewReader(data)).Decode(&w) == nil {
			found = append(found, &Leftover{w.Path, w.Time, w.Cart, s, file, w.Base})
		}
	}
	slices.SortFunc(found, func(a, b *Leftover) int { return b.Time.Compare(a.Time) })
	return found
}

// Recover returns the file for a new document of l.Cart. Mark that document unsaved, and call
// [File.Sync] for what has been saved to the cart's file since. The file takes over the leftover,
// which lasts until it is saved or discarded.
func (l *Leftover) Recover() *File {
	f := l.store.New(l.Path)
	f.base = l.base
	lock := lockFor(l.file)
	if free, _ := lock.TryLock(); free {
		f.recovery.path, f.recovery.lock = l.file, lock
	}
	return f
}

// Discard removes the leftover, unless another editor has recovered it.
func (l *Leftover) Discard() { l.Recover().Discard() }
