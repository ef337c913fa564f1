package tic80

import (
	"encoding/binary"

	"tty8/carts/format/ticfile"
	"tty8/console"
	"tty8/lua"
)

const progressSlots = 256

// progress is the memory behind pmem. It is opened at first use, so other carts leave no file.
type progress struct {
	id   string
	kept [4 * progressSlots]byte
}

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

func (p *progress) open(t *lua.Thread, m *machine) {
	if p.id != "" {
		return
	}
	id := saveID(m.host)
	saved, err := m.host.OpenSave(id, len(p.kept))
	if err != nil {
		t.Abort("%v", err)
	}
	p.id = id
	copy(p.kept[:], saved)
	copy(m.ram[progressAddress:], p.kept[:])
}

// keep saves what the cart has changed.
func (p *progress) keep(m *machine) {
	if now := [len(p.kept)]byte(m.ram[progressAddress:]); p.id != "" && now != p.kept {
		p.kept = now
		m.host.Save(p.id, now[:], 4)
	}
}

func (m *machine) pmem(t *lua.Thread) int {
	n := intArg(t, 1)
	if n < 0 || n >= progressSlots {
		t.FailArg(1, "the slots are 0 to 255")
	}
	m.progress.open(t, m)
	slot := m.ram[progressAddress+4*n:]
	was := binary.LittleEndian.Uint32(slot)
	if t.ArgCount() > 1 {
		var value uint32
		if v := toFloat(t.Arg(2)); v > -1<<63 && v < 1<<63 {
			value = uint32(int64(v))
		}
		binary.LittleEndian.PutUint32(slot, value)
	}
	return t.ReturnNumber(float64(was))
}
