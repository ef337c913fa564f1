package arcade

import (
	"errors"
	"fmt"
	"sync"

	"tty8/console/sandbox"
	"tty8/tui/arcade/datadir"
)

// Editors, exports and windows are in the server's own process, where they cannot be measured one
// by one. So each counts for a fixed part of the memory limit.
const (
	undoMemory   = 8 * datadir.MB
	paneMemory   = 16 * datadir.MB // half of it for the frames to step back through
	codeCost     = 64              // bytes of an editor's memory for each of code
	exportMemory = 32 * datadir.MB
)

// The memory limit is divided by these, for the share of one key and that of the guests at one
// address. Guests cannot be told apart, and may be a whole class.
const keyShares, guestShares = 8, 2

var (
	errKeyShare   = errors.New("you are using your share of the server's memory: close another editor or window of yours first")
	errGuestShare = errors.New("the guests at your address are using their share of the server's memory: connect with an SSH key, or try again later")
)

// A use is a kind of thing that memory is reserved for: an editor, an export or a window.
type use struct {
	name    string
	largest datadir.Size // the most that one needs; anyone may have this much, however small their share
}

// A holder is a key, or the guests at one address.
type holder struct {
	name    string
	share   datadir.Size
	refusal error // for going past the share
}

// A budget reserves memory from the carts' pool, and keeps each holder within a share.
type budget struct {
	pool *sandbox.Pool

	mu   sync.Mutex
	held map[holder]map[use]datadir.Size
}

func newBudget(pool *sandbox.Pool) *budget {
	return &budget{pool: pool, held: map[holder]map[use]datadir.Size{}}
}

func (b *budget) reserve(h holder, u use, memory datadir.Size) (release func(), err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.held[h][u]+memory > u.largest && b.total(h)+memory > h.share {
		return nil, h.refusal
	}
	unreserve, ok := b.pool.Reserve(int64(memory))
	if !ok {
		return nil, fmt.Errorf("the server has no memory for another %s just now: try again in a moment", u.name)
	}
	if b.held[h] == nil {
		b.held[h] = map[use]datadir.Size{}
	}
	b.held[h][u] += memory
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		unreserve()
		b.held[h][u] -= memory
		if b.total(h) == 0 {
			delete(b.held, h)
		}
	}, nil
}

func (b *budget) total(h holder) (sum datadir.Size) {
	for _, memory := range b.held[h] {
		sum += memory
	}
	return sum
}

func (v *visitor) holder() holder {
	if v.person.Guest {
		return holder{v.session.Origin.String(), v.arcade.config.Memory / guestShares, errGuestShare}
	}
	return holder{v.person.ID, v.arcade.config.Memory / keyShares, errKeyShare}
}

func (v *visitor) admitEditor() (release func(), err error) {
	return v.admit(use{"editor", undoMemory + paneMemory + codeCost*v.arcade.config.Code})
}

func (v *visitor) admitExport() (release func(), err error) {
	return v.admit(use{"export", exportMemory})
}

func (v *visitor) admit(u use) (release func(), err error) {
	release, err = v.arcade.budget.reserve(v.holder(), u, u.largest)
	if err != nil {
		v.session.Log.Warn("refused for want of memory", "what", u.name, "reason", err)
	}
	return release, err
}
