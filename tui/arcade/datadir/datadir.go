// Package datadir is all that an arcade keeps on disk, and the limits on how much.
//
//	version                  "tty8 arcade 1"
//	host_key
//	people/ID/files/         a person's private folder
//	people/ID/published/     their carts that everyone sees
//	people/ID/progress/OWNER their progress in one owner's carts
//	people/ID/recovery/      their unsaved work
//	people/ID/terminals.toml their display mode and key timing
//	guests/ID/               the same, until the guest leaves
package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"tty8/carts/safefile"
)

const (
	version       = 1
	versionFormat = "tty8 arcade %d"

	versionFile = "version"
	lockFile    = "lock"
	hostKeyFile = "host_key"
	peopleDir   = "people"
	guestsDir   = "guests"
)

// A Store is an arcade's data folder, which only one may have open. It must be closed.
type Store struct {
	// CheckKey, if set, is asked before each write for a key, and may refuse. It keeps a session
	// that is about to end from publishing, or from making a folder that the host has removed.
	CheckKey func(key []byte) error

	dir   string
	lock  *flock.Flock
	meter *meter

	mu      sync.Mutex
	present map[string]*Person // by ID

	publishing sync.RWMutex
	published  map[string]publication // by [nameKey]
}

// Open opens a data folder, or makes one.
func Open(dir string, limits Limits) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return nil, err
	}
	s := &Store{
		dir: dir, lock: flock.New(filepath.Join(dir, lockFile)), meter: &meter{Limits: limits, used: map[string]Size{}},
		present: map[string]*Person{}, published: map[string]publication{},
	}
	switch free, err := s.lock.TryLock(); {
	case err != nil:
		return nil, err
	case !free:
		return nil, fmt.Errorf("another arcade is using %s", dir)
	}
	if err = s.checkVersion(); err == nil {
		err = s.takeStock()
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close lets another arcade use the folder.
func (s *Store) Close() error { return s.lock.Unlock() }

func (s *Store) checkVersion() error {
	path := filepath.Join(s.dir, versionFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Lstat(filepath.Join(s.dir, guestsDir)); err == nil { // which is about to be emptied
			return fmt.Errorf("%s holds %q, but is not an arcade's data folder", s.dir, guestsDir)
		}
		return safefile.Write(path, fmt.Appendf(nil, versionFormat+"\n", version))
	}
	if err != nil {
		return err
	}
	var found int
	if _, err := fmt.Sscanf(strings.TrimPrefix(string(text), "\ufeff"), versionFormat, &found); err != nil {
		return fmt.Errorf("%s is not an arcade's version file", path)
	}
	if found > version {
		return fmt.Errorf("%s is in arcade format %d, which needs a newer tty8", s.dir, found)
	}
	return nil
}

// takeStock clears up after a server that was killed, and learns who has what.
func (s *Store) takeStock() error {
	if err := os.RemoveAll(filepath.Join(s.dir, guestsDir)); err != nil {
		return err
	}
	people, err := os.ReadDir(filepath.Join(s.dir, peopleDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range people {
		id := entry.Name()
		s.meter.note(id, measure(filepath.Join(s.dir, peopleDir, id)))
		files, _ := os.ReadDir(s.publishedDir(id)) // most people have none
		for _, file := range files {
			s.published[nameKey(file.Name())] = publication{id, file.Name()}
		}
	}
	return nil
}

// HostKey returns the arcade's private key. The first time, it keeps what generate returns.
func (s *Store) HostKey(generate func() ([]byte, error)) ([]byte, error) {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	key, err := os.ReadFile(s.HostKeyPath())
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	if key, err = generate(); err != nil {
		return nil, err
	}
	return key, safefile.WriteIn(root, hostKeyFile, key)
}

// HostKeyPath returns where the arcade's private key is.
func (s *Store) HostKeyPath() string { return filepath.Join(s.dir, hostKeyFile) }
