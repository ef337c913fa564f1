package o8

import (
	"encoding/binary"
	"math"

	"tty8/lua"
	"tty8/lua/portable"
)

// A save is a row of little-endian doubles.
const (
	saveSlots = 64
	slotSize  = 8
	maxSaveID = 64
)

// progress is the save that the cart has opened.
type progress struct {
	id   string
	data [saveSlots * slotSize]byte
}

func (m *machine) cartdata(t *lua.Thread) int {
	id := t.String(1)
	if m.save.id != "" && m.save.id != id {
		t.Fail("cartdata has already opened %q: a cart has one save", m.save.id)
	}
	if id == "" || len(id) > maxSaveID {
		t.Fail("a save's id must have 1 to %d characters", maxSaveID)
	}
	found, err := m.host.MapSave(id, m.save.data[:], slotSize)
	if err != nil {
		t.Abort("%v", err)
	}
	m.save.id = id
	return t.Return(found)
}

func (m *machine) dget(t *lua.Thread) int {
	return t.ReturnNumber(math.Float64frombits(binary.LittleEndian.Uint64(m.save.slotArg(t))))
}

func (m *machine) dset(t *lua.Thread) int {
	binary.LittleEndian.PutUint64(m.save.slotArg(t), portable.Bits(t.Number(2)))
	return 0
}

// slotArg returns the bytes of the slot in the first argument. A mistake here would lose a
// player's progress, so unlike one in drawing it is not ignored.
func (p *progress) slotArg(t *lua.Thread) []byte {
	if p.id == "" {
		t.Fail(`no save is open: call cartdata("some_id") first`)
	}
	i := intArg(t, 1)
	if i < 0 || i >= saveSlots {
		t.Fail("a save has slots 0 to %d, not %s", saveSlots-1, textArg(t, 1))
	}
	return p.data[i*slotSize:][:slotSize]
}
