package datadir

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"tty8/carts/safefile"
	"tty8/console/saves"
	"tty8/tui/config"
	"tty8/tui/editor/storage"
)

// MaxSaves is how many ids one person's progress may have in one owner's carts. Without it,
// someone else's carts could fill their folder.
const MaxSaves = 256

// A Person is what one key, or one guest, has here. All of their sessions share one.
type Person struct {
	ID    string
	Guest bool

	store    *Store
	key      []byte
	dir      string
	sessions int // guarded by the store's mutex

	writing sync.Mutex // held from a measurement to the write that it allowed
}

// Enter returns the person with a public key, in SSH's wire format, or a new guest if it is nil.
// Nothing is written until they keep something. Call [Person.Leave] afterwards.
func (s *Store) Enter(key []byte) *Person {
	group, guest := peopleDir, key == nil
	if guest {
		group, key = guestsDir, []byte(rand.Text())
	}
	sum := sha256.Sum256(key)
	id := hex.EncodeToString(sum[:16]) // in one letter case, as some file systems are
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.present[id] == nil {
		s.present[id] = &Person{ID: id, Guest: guest, store: s, key: key, dir: filepath.Join(s.dir, group, id)}
	}
	s.present[id].sessions++
	return s.present[id]
}

// Leave ends one of the person's sessions. Nothing of a guest outlasts it.
func (p *Person) Leave() (err error) {
	if p.Guest {
		err = os.RemoveAll(p.dir)
	}
	p.Used() // The editor removes recovery files behind the meter's back.
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	if p.sessions--; p.sessions == 0 {
		delete(p.store.present, p.ID)
		// It also makes their folder before it asks for room. Only an empty one goes.
		if os.Remove(p.Work().RecoveryDir); os.Remove(p.dir) == nil {
			p.store.meter.note(p.ID, 0)
		}
	}
	return err
}

// Used returns how much of their quota the person has taken.
func (p *Person) Used() Size {
	p.writing.Lock()
	defer p.writing.Unlock()
	return p.recount()
}

func (p *Person) recount() Size {
	used := measure(p.dir)
	p.store.meter.note(p.ID, used)
	return used
}

// Work returns where the person's editor keeps things.
func (p *Person) Work() storage.Store {
	return storage.Store{Files: p.Folder(), RecoveryDir: filepath.Join(p.dir, "recovery"), WriteRecovery: p.writeUnasked}
}

// HasUnsavedWork reports whether there is any, be it left over or still open in an editor.
func (p *Person) HasUnsavedWork() bool {
	files, _ := os.ReadDir(p.Work().RecoveryDir)
	return len(files) > 0
}

// Memory returns the person's settings at one kind of terminal.
func (p *Person) Memory(terminal string) config.Memory {
	return config.Memory{Path: filepath.Join(p.dir, "terminals.toml"), Terminal: terminal, Write: p.writeUnasked}
}

// Progress opens the person's saves for the carts of one owner, whose name the arcade has given.
func (p *Person) Progress(owner string) *saves.Store {
	progress := saves.Open(filepath.Join(p.dir, "progress", owner))
	progress.Write = func(path string, data []byte) error {
		if _, err := os.Lstat(path); err != nil {
			if others, _ := os.ReadDir(filepath.Dir(path)); len(others) >= MaxSaves {
				return fmt.Errorf("%w: one owner's carts may keep %d saves", ErrFull, MaxSaves)
			}
		}
		return p.writeUnasked(path, data)
	}
	return progress
}

func (p *Person) writeUnasked(path string, data []byte) error {
	return p.write(filepath.Dir(path), filepath.Base(path), data, unasked)
}

// write replaces a file within one of the person's folders, if the limits allow. Every write is one.
func (p *Person) write(dir, name string, data []byte, u urgency) error {
	p.writing.Lock()
	defer p.writing.Unlock()
	return p.writeLocked(dir, name, data, u)
}

func (p *Person) writeLocked(dir, name string, data []byte, u urgency) error {
	if check := p.store.CheckKey; check != nil && !p.Guest {
		if err := check(p.key); err != nil {
			return err
		}
	}
	// A cart may save four times a second, but seldom grows its save, and only that needs a count.
	if more := growth(p.dir, filepath.Join(dir, name), len(data)); more != 0 {
		p.recount()
		err := p.store.meter.grow(p.ID, more, u)
		if err != nil && p.store.forgetRemoved() {
			err = p.store.meter.grow(p.ID, more, u)
		}
		if err != nil {
			return err
		}
	}
	err := writeIn(dir, name, data)
	if err != nil {
		p.recount()
	}
	return about(name, err)
}

func writeIn(dir, name string, data []byte) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	return safefile.WriteIn(root, name, data)
}
