package tic80

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"path/filepath"

	"tty8/carts/ticfile"
	"tty8/console"
	"tty8/lua"
)

const progressSlots = 256

// progress is the memory behind pmem. It is opened at first use, so other carts leave no file.
type progress struct {
	id   string
	kept [4 * progressSlots]byte
}

// saveID names a cart's progress by its saveid, or else its path: either outlasts an edit.
func saveID(host *console.Host) string {
	const prefix = "tic80-"
	id := prefix + ticfile.Tag(host.Source(), "saveid")
	switch folder := host.Cart.Folder; {
	case id != prefix && len(id) <= console.MaxSaveID:
		return id
	case id != prefix:
	case folder.Borrowed: // it came through a pipe, and has only its code to go by
		id = host.Source()
	case folder.Path == "" || folder.Confined: // a server keeps owners apart, and its data folder may move
		id = host.Cart.Name
	default:
		id = filepath.Join(folder.Path, filepath.Base(host.Cart.Name))
	}
	return fmt.Sprintf("tic80.%.12x", sha256.Sum256([]byte(id)))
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
