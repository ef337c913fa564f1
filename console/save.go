package console

import (
	"bytes"
	"slices"
)

// A Save is the progress that a cart keeps under one id.
type Save struct {
	Data    []byte
	Problem string // why it could not be read; a cart that opens it is stopped, so it is not overwritten
}

// A SaveUpdate is a save as a cart has left it, with the part that the cart changed. Only that part
// may be written: another game of the same cart may have changed the rest.
type SaveUpdate struct {
	Data []byte // the whole save; empty if the cart has opened one that does not exist yet
	Mask []byte // not zero for each byte of Data that changed; empty if none did
}

// DiffSave returns the update from one version of a save to the next. Slots of slotSize bytes change
// as a whole, so that a merge never makes a number from parts of two.
func DiffSave(before, after []byte, slotSize int) SaveUpdate {
	if len(before) != len(after) {
		before = make([]byte, len(after))
	}
	update := SaveUpdate{Data: slices.Clone(after), Mask: make([]byte, len(after))}
	for start := 0; start < len(after); start += slotSize {
		end := min(start+slotSize, len(after))
		if !bytes.Equal(before[start:end], after[start:end]) {
			for i := start; i < end; i++ {
				update.Mask[i] = 1
			}
		}
	}
	return update
}

// ApplyTo returns a stored save with the update's changes in it.
func (u SaveUpdate) ApplyTo(stored []byte) []byte {
	if len(u.Mask) == 0 {
		return stored
	}
	merged := slices.Clone(u.Data)
	if len(stored) == len(merged) {
		for i, changed := range u.Mask {
			if changed == 0 {
				merged[i] = stored[i]
			}
		}
	}
	return merged
}

// Then returns one update with the effect of u and then of later.
func (u SaveUpdate) Then(later SaveUpdate) SaveUpdate {
	switch {
	case len(u.Mask) == 0:
		return later
	case len(later.Mask) == 0:
		return u
	case len(u.Mask) != len(later.Mask):
		return later
	}
	both := SaveUpdate{Data: later.ApplyTo(u.Data), Mask: slices.Clone(later.Mask)}
	for i, changed := range u.Mask {
		both.Mask[i] |= changed
	}
	return both
}
