package suspend

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"tty8/console/replay"
)

// ErrTooLong is the error for a run that has outgrown the limits of a journal.
var ErrTooLong = errors.New("its log has grown too long")

// A Journal keeps one running game in a store. It is not safe for concurrent use.
type Journal struct {
	// FlushSaves, if set, is called before each write. A replay stores nothing, so the progress that
	// a run has made must be on disk before the run is.
	FlushSaves func() error

	store  *Store
	id     string
	header header
	lock   *flock.Flock   // nil until there are files
	run    *replay.Script // that the file holds
	size   int            // of the file; 0 if it cannot be appended to
}

// Create returns the journal of a new game, which has no file until it is written. It must be closed.
func (s *Store) Create(cart Cart) *Journal {
	const idLength = 12
	return &Journal{store: s, id: strings.ToLower(rand.Text()[:idLength]), header: header{Cart: cart}}
}

// ID returns that of the game.
func (j *Journal) ID() string { return j.id }

// Cart returns the game's cart.
func (j *Journal) Cart() Cart { return j.header.Cart }

// Run returns what the journal holds; nil for a new one.
func (j *Journal) Run() *replay.Script { return j.run }

// Write brings the file up to a run's last checkpoint. A nil run is one that was too long to record.
// The file of a run that is too long is removed. After any other failure, the next Write tries again.
func (j *Journal) Write(run *replay.Script) error {
	err := j.write(run)
	if errors.Is(err, ErrTooLong) {
		j.Discard()
	}
	return err
}

func (j *Journal) write(run *replay.Script) error {
	if run == nil || run.Continues(j.run) && j.size > MaxBytes {
		return ErrTooLong
	}
	if j.FlushSaves != nil {
		j.FlushSaves() // The game reports its failure.
	}
	if j.size == 0 || !run.Continues(j.run) {
		return j.rewrite(run, false)
	}
	part := run.Journal(j.run)
	j.run, j.size = run, j.size+len(part)
	switch {
	case j.size > MaxBytes:
		return ErrTooLong
	case len(part) == 0:
		return nil
	}
	err := j.store.files.Append(j.id+gameEnding, part)
	if err != nil {
		j.size = 0 // Some of the part may have been written.
	}
	return err
}

func (j *Journal) rewrite(run *replay.Script, suspended bool) error {
	j.header.Suspended, j.size = suspended, 0
	text := append(j.header.encode(), run.Journal(nil)...)
	if len(text) > MaxBytes {
		j.run, j.size = run, len(text)
		return ErrTooLong
	}
	if j.lock == nil {
		j.store.dropOldInterrupted()
		if err := j.acquire(); err != nil {
			return err
		}
	}
	if err := j.store.files.Write(j.id+gameEnding, text); err != nil {
		return err
	}
	j.run, j.size = run, len(text)
	return nil
}

// CheckRoom returns an error if the store has as many suspended games as it keeps.
func (j *Journal) CheckRoom() error {
	if len(slices.DeleteFunc(j.store.List(), func(g Game) bool { return !g.Suspended })) >= MaxSuspended {
		return fmt.Errorf("you have %d suspended games, which is the limit: finish one, or discard one in the lobby", MaxSuspended)
	}
	return nil
}

// Suspend marks the game as one that the player chose to stop, and closes the journal.
func (j *Journal) Suspend() error {
	defer j.Close()
	if j.lock == nil || j.run == nil {
		return nil
	}
	return j.rewrite(j.run, true)
}

// Discard removes the game's files, and closes the journal.
func (j *Journal) Discard() error {
	if j.lock == nil {
		return nil
	}
	err := j.store.files.Remove(j.id + gameEnding)
	j.Close() // Windows cannot remove a file that is open.
	j.store.files.Remove(j.id + lockEnding)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Close leaves the game as it is, for anyone to continue. The journal may be nil.
func (j *Journal) Close() {
	if j != nil && j.lock != nil {
		j.lock.Close()
		j.lock = nil
	}
}
