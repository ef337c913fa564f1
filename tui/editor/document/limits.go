package document

import (
	"fmt"

	"tty8/carts/cartfile"
)

// A few keys can double the code again and again, and one process may hold many people's documents.
const (
	// MaxCode is the most code that a file could hold, in bytes.
	MaxCode = cartfile.MaxSize

	maxHistory = 64 << 20 // bytes
	editBytes  = 64       // that one edit or one cell takes in a step, besides any text
)

// ErrTooLong refuses a change that would take the code past [MaxCode].
var ErrTooLong = fmt.Errorf("that would make the code longer than %d MB, which is the limit", MaxCode>>20)

// RefuseExcess takes back the last step for good, if it has made the code too long.
func (d *Document) RefuseExcess() error {
	if d.codeBytes <= MaxCode {
		return nil
	}
	d.Undo()
	d.history.dropUndone()
	return ErrTooLong
}

// charge counts memory that the current step has taken.
func (h *history) charge(bytes int) {
	h.current.bytes += bytes
	h.bytes += bytes
}

func (h *history) dropUndone() {
	for _, s := range h.undone {
		h.bytes -= s.bytes
	}
	h.undone = nil
}

// dropOldest forgets steps until the rest are within the limit.
func (h *history) dropOldest() {
	for h.bytes > maxHistory {
		oldest := h.done[0]
		h.done[0], h.done, h.bytes = nil, h.done[1:], h.bytes-oldest.bytes
		switch h.saved {
		case nil: // Undo can no longer reach that state.
			h.saved = &step{}
		case oldest:
			h.saved = nil
		}
	}
}
