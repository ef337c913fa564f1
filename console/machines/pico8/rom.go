package pico8

// This file has reload and cstore, which read and write the data of this cart or another.

import (
	"slices"

	"tty8/carts"
	"tty8/lua"
)

const maxStoredCarts = 64

// romArg returns the cart that argument 4 names, or this one, and its data. A cart that has no file
// is blank, and found reports whether it has a file or has been stored.
func (m *machine) romArg(t *lua.Thread) (cart *carts.Cart, rom []byte, found bool) {
	name := fileArg(t, 4)
	if name == "" {
		return m.host.Cart, m.rom, true
	}
	cart = m.sibling(t, name)
	found = cart != nil
	if !found {
		cart = blankSibling(name)
	}
	id := cstoreID(m.host, cart)
	if id == cstoreID(m.host, m.host.Cart) { // a second copy would be overwritten by the first
		return m.host.Cart, m.rom, true
	}
	rom, err := storedROM(m.host, cart)
	if err != nil {
		t.Abort("%v", err)
	}
	return cart, rom, found || m.host.HasSave(id)
}

// romRange returns the part of rom that starts at an address and is as long as argument 3.
func romRange(t *lua.Thread, rom []byte, address int) []byte {
	if address < 0 || address > len(rom) {
		return nil
	}
	return rom[address:min(address+max(optInt(t, 3, len(rom)), 0), len(rom))]
}

func (m *machine) reload(t *lua.Thread) int {
	_, rom, found := m.romArg(t)
	if !found {
		return returnInts(t, 0)
	}
	data := romRange(t, rom, intArg(t, 2))
	m.ram.write(intArg(t, 1), data)
	t.Spend(len(data) / 2)
	return returnInts(t, len(data))
}

func (m *machine) cstore(t *lua.Thread) int {
	cart, rom, _ := m.romArg(t)
	data := romRange(t, rom, intArg(t, 1))
	m.ram.appendRange(data[:0], intArg(t, 2), len(data))
	id := cstoreID(m.host, cart)
	if !slices.Contains(m.launcher.stored, id) {
		if len(m.launcher.stored) == maxStoredCarts {
			t.Fail("cstore can write to %d carts in one run", maxStoredCarts)
		}
		m.launcher.stored = append(m.launcher.stored, id)
	}
	if err := storeROM(m.host, cart, rom); err != nil {
		t.Abort("%v", err)
	}
	t.Spend(len(rom))
	return returnInts(t, len(data))
}
