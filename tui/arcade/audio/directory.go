// Package audio streams each person's sound over a second connection.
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
	"tty8/tui/mixer"
)

// Why a stream does not start, or stops.
var (
	ErrNoFeed   = errors.New("nobody here has that token: the pause menu shows the one for this visit")
	ErrReplaced = errors.New("the sound has gone to a newer listener")
)

// A Directory finds a server's feeds by their tokens. Its zero value is empty and ready.
type Directory struct {
	mu    sync.Mutex
	feeds map[string]*Feed
}

// Open returns a feed with a new token, which works until the feed is closed.
func (d *Directory) Open() *Feed {
	f := &Feed{directory: d, mixer: mixer.New(), token: secret.New(), closed: make(chan struct{})}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.feeds == nil {
		d.feeds = map[string]*Feed{}
	}
	d.feeds[f.token] = f
	return f
}

// Stream writes a feed to w until it is closed, ctx ends, or another listener takes it over.
// Sound that w is too slow for is dropped. The caller must make a blocked write fail when ctx ends.
func (d *Directory) Stream(ctx context.Context, token string, w io.Writer) error {
	d.mu.Lock()
	f := d.feeds[secret.Clean(token)]
	d.mu.Unlock()
	if f == nil {
		return ErrNoFeed
	}
	return f.stream(ctx, w)
}

// remove reports whether the feed was still there.
func (d *Directory) remove(f *Feed) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, listed := d.feeds[f.token]
	delete(d.feeds, f.token)
	return listed
}
