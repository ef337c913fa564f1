package document

import (
	"cmp"
	"fmt"

	"tty8/carts/format"
)

const (
	maxHistory = 64 << 20 // bytes
	editBytes  = 64       // that one edit or one cell takes in a step, besides any text
)

// A Limit is the most code that may be edited, in bytes; 0 for all that a file can hold.
//
// A few keys can double the code again and again, a byte of it can cost an editor hundreds,
// and one process may hold many people's editors.
type Limit int

// Check refuses so many bytes of code, if that is too many.
func (l Limit) Check(bytes int) error {
	if limit := cmp.Or(int(l), format.MaxSize); bytes > limit {
		return fmt.Errorf("too much code for the editor: its limit is %d kB", limit>>10)
	}
	return nil
}

// RefuseExcess takes back the last step for good, if it has made the code too long.
func (d *Document) RefuseExcess() error {
	err := d.Limit.Check(d.codeBytes)
	if err != nil {
		d.Undo()
		d.history.dropUndone()
	}
	return err
}

// LimitHistory sets the most memory that undo may take, in bytes; 0 for 64 MB.
func (d *Document) LimitHistory(bytes int) { d.history.limit = bytes }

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
	for h.bytes > cmp.Or(h.limit, maxHistory) {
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
