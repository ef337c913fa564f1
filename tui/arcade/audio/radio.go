// Package audio carries people's sound to them over a second connection.
//
// Each person has a [Feed], which mixes whatever they are playing or editing. Whoever has its
// token can listen to it, as a WAV file with no end.
package audio

import (
	"context"
	"errors"
	"io"
	"sync"

	"tty8/console/room/secret"
)

// Why a stream does not start, or stops.
var (
	ErrNoFeed   = errors.New("nobody here has that token: the pause menu shows the one for this visit")
	ErrReplaced = errors.New("the sound has gone to a newer listener")
)

// A Station finds a server's feeds by their tokens. Its zero value is empty and ready.
type Station struct {
	mu    sync.Mutex
	feeds map[string]*Feed
}

// Open returns a feed with a new token, which works until the feed is closed.
func (s *Station) Open() *Feed {
	f := &Feed{station: s, token: secret.New(), closed: make(chan struct{})}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.feeds == nil {
		s.feeds = map[string]*Feed{}
	}
	s.feeds[f.token] = f
	return f
}

// Stream writes a feed to w until it is closed, ctx ends, or another listener takes it over.
// Sound that w is too slow for is dropped. The caller must make a blocked write fail when ctx ends.
func (s *Station) Stream(ctx context.Context, token string, w io.Writer) error {
	s.mu.Lock()
	f := s.feeds[secret.Clean(token)]
	s.mu.Unlock()
	if f == nil {
		return ErrNoFeed
	}
	return f.stream(ctx, w)
}

// remove reports whether the feed was still there.
func (s *Station) remove(f *Feed) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, listed := s.feeds[f.token]
	delete(s.feeds, f.token)
	return listed
}
