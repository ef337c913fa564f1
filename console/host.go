package console

import (
	"slices"

	"tty8/carts"
	"tty8/lua"
)

// Limits on what a cart hands to its host.
const (
	MaxLogBytes = 8 << 20 // in one tick
	MaxSaveID   = 64      // bytes
)

// A Host is all that hardware can reach outside itself.
type Host struct {
	Cart *carts.Cart
	Lua  *lua.VM // with the standard library, and its random generator seeded

	saves    map[string]Save
	out      *Output
	logBytes int
	devices  Devices
}

// Use asks for a device's input from now on.
func (h *Host) Use(device Devices) { h.devices |= device }

// Log adds a line to the log.
func (h *Host) Log(t *lua.Thread, line string) {
	const lineCost = 16 // so that empty lines count too
	if h.logBytes += len(line) + lineCost; h.logBytes > MaxLogBytes {
		t.Abort("log limit: more than %d MB in one tick", MaxLogBytes>>20)
	}
	h.out.Log = append(h.out.Log, line)
}

// OpenSave returns a copy of the progress kept under id: nothing if there is none yet.
func (h *Host) OpenSave(t *lua.Thread, id string) []byte {
	if id == "" || len(id) > MaxSaveID {
		t.Fail("a save's id must have 1 to %d characters", MaxSaveID)
	}
	save := h.saves[id]
	if save.Problem != "" {
		t.Abort("%s", save.Problem)
	}
	h.Save(id, save.Data)
	return slices.Clone(save.Data)
}

// Save keeps a copy of data as the progress under an id that [Host.OpenSave] accepted.
func (h *Host) Save(id string, data []byte) {
	data = slices.Clone(data)
	h.saves[id] = Save{Data: data}
	if h.out.Saves == nil {
		h.out.Saves = map[string][]byte{}
	}
	h.out.Saves[id] = data
}
