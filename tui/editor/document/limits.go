package document

import (
	"cmp"
	"fmt"

	"tty8/carts/format"
)

const (
	maxHistory = 64 << 20 // bytes
	editBytes  = 64       // the estimated overhead of one text edit or one changed cell
)

// A Limit is the most code that may be edited, in bytes; 0 means the size limit of a cart file.
//
// It bounds memory: a few keys can double the code repeatedly, each byte of code can cost the editor
// hundreds, and one server process may hold many editors.
type Limit int

// Check returns an error if a size is over the limit.
func (l Limit) Check(bytes int) error {
	if limit := cmp.Or(int(l), format.MaxSize); bytes > limit {
		return fmt.Errorf("too much code for the editor: its limit is %d kB", limit>>10)
	}
	return nil
}

// UndoIfTooLong undoes the last step, with no redo, and returns an error if the code is over the limit.
func (d *Document) UndoIfTooLong() error {
	err := d.Limit.Check(d.CodeSize())
	if err != nil {
		d.Undo()
		d.history.dropUndone()
	}
	return err
}

// LimitHistory sets the most memory that undo may take, in bytes; 0 for 64 MB.
func (d *Document) LimitHistory(bytes int) { d.history.limit = bytes }

// addBytes counts memory that the current step uses.
func (h *history) addBytes(bytes int) {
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
	}
}
