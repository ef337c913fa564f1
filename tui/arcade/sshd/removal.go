package sshd

import (
	"context"
	"errors"
	"io/fs"
	"sync"
	"time"

	"tty8/console/notify"

	"golang.org/x/crypto/ssh"
)

// keyCheckPeriod is how often the authorized keys are compared with those that are connected.
const keyCheckPeriod = 500 * time.Millisecond

// ErrKeyRemoved ends the sessions of a key that has left the authorized keys.
var ErrKeyRemoved = errors.New("the host has removed your key")

// CheckKey returns [ErrKeyRemoved] if a key that was admitted, in SSH's wire format, is not in
// the authorized keys at this moment.
func (s *Server) CheckKey(key []byte) error {
	if s.readRemovals()(key) {
		return ErrKeyRemoved
	}
	return nil
}

// readRemovals reads the authorized keys once, and returns a test against them. A file that has been
// deleted lists nobody, but a failure to read it, such as a lack of descriptors, removes nobody.
func (s *Server) readRemovals() (removed func(key []byte) bool) {
	if s.AuthorizedKeys == "" {
		return func([]byte) bool { return false }
	}
	keys, err := ReadAuthorizedKeys(s.AuthorizedKeys)
	_, failed := errors.AsType[*fs.PathError](err)
	known := !failed || errors.Is(err, fs.ErrNotExist)
	return func(key []byte) bool { return known && !containsKey(keys, key) && !s.isAdmin(key) }
}

// logins are the open connections that authenticated with a key.
type logins struct {
	mu   sync.Mutex
	open map[*login]struct{}
}

type login struct {
	key     []byte
	end     context.CancelCauseFunc
	missing bool // at the last check
}

// add returns a context that also ends when the key is removed. Call done afterwards.
func (l *logins) add(ctx context.Context, key ssh.PublicKey) (_ context.Context, done func()) {
	ctx, end := context.WithCancelCause(ctx)
	added := &login{key: key.Marshal(), end: end}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open == nil {
		l.open = map[*login]struct{}{}
	}
	l.open[added] = struct{}{}
	return ctx, func() {
		end(ErrGone)
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.open, added)
	}
}

// endRemoved ends the logins whose key is missing twice running: a text editor may leave the file
// empty for a moment as it saves.
func (l *logins) endRemoved(removed func(key []byte) bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for login := range l.open {
		missing := removed(login.key)
		if missing && login.missing {
			login.end(ErrKeyRemoved)
		}
		login.missing = missing
	}
}

func (s *Server) watchKeys(ctx context.Context) {
	for notify.Sleep(ctx, keyCheckPeriod) {
		s.logins.endRemoved(s.readRemovals())
	}
}
