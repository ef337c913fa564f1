package tic80

import (
	"encoding/binary"

	"tty8/carts/format/ticfile"
	"tty8/console"
	"tty8/lua"
)

const progressSlots = 256

// saveID names a cart's progress by its saveid. Without one, it belongs to the cart itself.
func saveID(host *console.Host) string {
	const kind = "tic80"
	name := ticfile.Tag(host.Source(), "saveid")
	switch id := kind + "-" + name; {
	case name == "":
		return console.FileSave{Kind: kind}.ID()
	case len(id) > console.MaxSaveID:
		return console.HashedID(kind, id)
	default:
		return id
	}
}

// openSave loads the memory behind pmem. It waits for the first use, so that other carts leave no file.
func (m *machine) openSave(t *lua.Thread) {
	if m.saveOpen {
		return
	}
	if _, err := m.host.MapSave(saveID(m.host), m.ram[progressAddress:][:4*progressSlots], 4); err != nil {
		t.Abort("%v", err)
	}
	m.saveOpen = true
}

func (m *machine) pmem(t *lua.Thread) int {
	n := intArg(t, 1)
	if n < 0 || n >= progressSlots {
		t.FailArg(1, "the slots are 0 to 255")
	}
	m.openSave(t)
	slot := m.ram[progressAddress+4*n:]
	was := binary.LittleEndian.Uint32(slot)
	if t.ArgCount() > 1 {
		var value uint32
		if n, _ := t.VM().ToExact(t.Arg(2)); !n.IsFloat {
			value = uint32(n.Int)
		} else if v := n.Float; v > -1<<63 && v < 1<<63 {
			value = uint32(int64(v))
		}
		binary.LittleEndian.PutUint32(slot, value)
	}
	return t.ReturnInt(int(was))
}
