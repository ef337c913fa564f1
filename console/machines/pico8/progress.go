package pico8

import (
	"tty8/lua"
	"tty8/lua/fixed"
)

const (
	progressSlots = 64
	maxProgressID = 64
)

func (m *machine) cartdata(t *lua.Thread) int {
	name, _ := stringArg(t, 1)
	if name == "" || len(name) > maxProgressID {
		t.Fail("a cartdata id must have 1 to %d characters", maxProgressID)
	}
	found, err := m.host.MapSave("pico8-"+name, m.ram[progressAddress:][:4*progressSlots], 4)
	if err != nil {
		t.Abort("%v", err)
	}
	return t.Return(found)
}

func (m *machine) dget(t *lua.Thread) int {
	var n fixed.Num
	if slot := intArg(t, 1); 0 <= slot && slot < progressSlots {
		n = m.ram.number(fixed.FromInt(progressAddress+4*slot), 4)
	}
	return t.ReturnFixed(n)
}

func (m *machine) dset(t *lua.Thread) int {
	if slot := intArg(t, 1); 0 <= slot && slot < progressSlots {
		m.ram.setNumber(progressAddress+4*slot, 4, numArg(t, 2))
	}
	return 0
}
