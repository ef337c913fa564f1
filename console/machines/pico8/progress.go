package pico8

import (
	"tty8/console"
	"tty8/lua"
	"tty8/lua/fixed"
)

const (
	progressSlots = 64
	maxProgressID = 64
)

// progress is the save that cartdata has opened. The cart changes it in memory.
type progress struct {
	id   string
	kept [4 * progressSlots]byte
}

// keep saves what the cart has changed.
func (p *progress) keep(host *console.Host, r *memory) {
	if now := [len(p.kept)]byte(r[progressAddress:]); p.id != "" && now != p.kept {
		p.kept = now
		host.Save(p.id, now[:], 4)
	}
}

func (m *machine) cartdata(t *lua.Thread) int {
	name, _ := stringArg(t, 1)
	if name == "" || len(name) > maxProgressID {
		t.Fail("a cartdata id must have 1 to %d characters", maxProgressID)
	}
	m.progress.keep(m.host, &m.ram)
	opened := progress{id: "pico8-" + name}
	saved, err := m.host.OpenSave(opened.id, len(opened.kept))
	if err != nil {
		t.Abort("%v", err)
	}
	copy(opened.kept[:], saved)
	copy(m.ram[progressAddress:], opened.kept[:])
	m.progress = opened
	return t.Return(len(saved) > 0)
}

func (m *machine) dget(t *lua.Thread) int {
	var n fixed.Num
	if slot := intArg(t, 1); 0 <= slot && slot < progressSlots {
		n = m.ram.number(fixed.FromInt(progressAddress+4*slot), 4)
	}
	return t.Return(lua.Fixed(n))
}

func (m *machine) dset(t *lua.Thread) int {
	if slot := intArg(t, 1); 0 <= slot && slot < progressSlots {
		m.ram.setNumber(progressAddress+4*slot, 4, numArg(t, 2))
	}
	return 0
}
