package pico8

// This file is what a cart does with carts: running them, and reading and writing their data.

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/cartfile"
	"tty8/carts/p8file"
	"tty8/carts/p8scii"
	"tty8/lua"
)

const (
	maxStoredCarts = 64
	maxBreadcrumbs = 32
	openTokens     = 10 * tickTokens // for reading a file
)

// A shelf is what lasts from one cart to the next.
type shelf struct {
	next      *launch
	trail     []launch // the carts to go back to
	stored    []string // the ids that cstore has written
	runs      uint32   // so that each has its own random numbers
	clipboard string
	scratch   []byte
}

// A launch is a cart to run.
type launch struct {
	cart      *carts.Cart
	parameter string
	label     string // of the menu item that goes back to it
}

// changeCart carries out a launch. It cannot be done while the old cart's code is running.
func (m *machine) changeCart() error {
	next := m.shelf.next
	if next == nil {
		return nil
	}
	m.shelf.next = nil
	m.shelf.runs++
	main, err := m.host.Switch(next.cart)
	if err == nil {
		err = m.insert(next.parameter)
	}
	m.pending, m.finished = main, err != nil
	m.showMenu()
	return err
}

func (m *machine) launch(t *lua.Thread, next launch) {
	m.shelf.next = &next
	t.Pause()
}

func (m *machine) run(t *lua.Thread) int {
	parameter, _ := stringArg(t, 1)
	m.launch(t, launch{cart: m.host.Cart, parameter: parameter})
	return 0
}

func (m *machine) load(t *lua.Thread) int {
	name, _ := stringArg(t, 1)
	cart := m.sibling(t, name)
	if cart == nil {
		m.host.Log(t, fmt.Sprintf("load: there is no cart %s beside this one", name))
		return t.ReturnAll(false, "could not load")
	}
	if label, _ := stringArg(t, 2); label != "" {
		trail := m.shelf.trail[max(len(m.shelf.trail)-maxBreadcrumbs, 0):]
		m.shelf.trail = append(trail, launch{m.host.Cart, m.parameter, label})
	}
	parameter, _ := stringArg(t, 3)
	m.launch(t, launch{cart: cart, parameter: parameter})
	return t.Return(true)
}

// goBack launches the cart that the last breadcrumb leads to, if there is one.
func (s *shelf) goBack() bool {
	last := len(s.trail) - 1
	if last >= 0 {
		back := s.trail[last]
		s.next, s.trail = &back, s.trail[:last]
	}
	return last >= 0
}

// sibling returns the cart that a name means, or nil. "#id" would be a download, so it is a file
// named id. One that is there but damaged is an error.
func (m *machine) sibling(t *lua.Thread, name string) *carts.Cart {
	t.Spend(openTokens)
	for _, path := range siblingPaths(name) {
		cart, err := cartfile.OpenNear(m.host.Cart, path)
		if err == nil {
			return cart
		} else if !errors.Is(err, fs.ErrNotExist) {
			t.Fail("%s", p8scii.Encode(err.Error()))
		}
	}
	return nil
}

// siblingPaths returns the files that a name may mean, in the order that they are tried.
func siblingPaths(name string) []string {
	name = p8scii.Decode(strings.TrimPrefix(name, "#"))
	paths := []string{name, name + ".p8", name + ".png", name + ".p8.png", strings.TrimSuffix(name, ".png")}
	return slices.DeleteFunc(paths, func(path string) bool { return !isCartName(path) })
}

func isCartName(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".p8") || strings.HasSuffix(name, ".p8.png")
}

func (m *machine) ls(t *lua.Thread) int {
	t.Spend(openTokens)
	var names []lua.Value
	for _, name := range cartfile.ListNear(m.host.Cart.Folder) {
		if isCartName(name) {
			names = append(names, p8scii.Encode(name))
		}
	}
	return t.Return(lua.NewList(names).Value())
}

// storeID names what cstore has made of a cart. As on PICO-8, that belongs to one version of the
// cart: it would otherwise hide every later change to the cart's art.
func storeID(name string, rom []byte) string {
	const longest = 48
	name, _, _ = strings.Cut(strings.ToLower(filepath.Base(name)), ".p8")
	return fmt.Sprintf("pico8-cart-%s-%08x", name[:min(len(name), longest)], crc32.ChecksumIEEE(rom))
}

// storedROM returns a cart's data, as cstore last left it.
func (m *machine) storedROM(cart *carts.Cart) ([]byte, error) {
	rom := p8file.ROM(cart)
	id := storeID(cart.Name, rom)
	if !m.host.HasSave(id) {
		return rom, nil
	}
	return m.host.OpenSave(id, len(rom))
}

// romArg returns the cart that argument 4 names, or this one, and its data. A cart that has no file
// is blank, and found reports whether it has a file or has been stored.
func (m *machine) romArg(t *lua.Thread) (cart *carts.Cart, rom []byte, found bool) {
	name, _ := stringArg(t, 4)
	if name == "" {
		return m.host.Cart, m.rom, true
	}
	if cart = m.sibling(t, name); cart == nil {
		cart = &carts.Cart{Name: p8scii.Decode(name)}
		found = m.host.HasSave(storeID(cart.Name, p8file.ROM(cart)))
	}
	rom, err := m.storedROM(cart)
	if err != nil {
		t.Abort("%v", err)
	}
	return cart, rom, found || cart.Source != nil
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
	id := storeID(cart.Name, p8file.ROM(cart))
	if !slices.Contains(m.shelf.stored, id) {
		if len(m.shelf.stored) == maxStoredCarts {
			t.Fail("cstore can write to %d carts in one run", maxStoredCarts)
		}
		m.shelf.stored = append(m.shelf.stored, id)
	}
	if _, err := m.host.OpenSave(id, len(rom)); err != nil {
		t.Abort("%v", err)
	}
	m.host.Save(id, rom)
	t.Spend(len(rom))
	return returnInts(t, len(data))
}
