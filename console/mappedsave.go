package console

import "bytes"

// A mappedSave is a save that a cart changes by writing to the machine's memory.
type mappedSave struct {
	id       string
	memory   []byte
	flushed  []byte // what memory held when it was last saved
	slotSize int
}

// MapSave loads the save with an id into memory, and reports whether there was one. After each
// request, the slots of memory that have changed are saved. It replaces any earlier mapping.
// Its errors are those of [Host.OpenSave].
func (h *Host) MapSave(id string, memory []byte, slotSize int) (found bool, err error) {
	h.flushMappedSave()
	saved, err := h.OpenSave(id, len(memory))
	if err != nil {
		return false, err
	}
	clear(memory)
	copy(memory, saved)
	h.mapped = mappedSave{id, memory, bytes.Clone(memory), slotSize}
	return len(saved) > 0, nil
}

// UnmapSave ends the mapping that [Host.MapSave] made, so that the memory can be reused.
func (h *Host) UnmapSave() {
	h.flushMappedSave()
	h.mapped = mappedSave{}
}

func (h *Host) flushMappedSave() {
	if m := &h.mapped; !bytes.Equal(m.memory, m.flushed) {
		copy(m.flushed, m.memory)
		h.Save(m.id, m.memory, m.slotSize)
	}
}
