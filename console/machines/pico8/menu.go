package pico8

import (
	"tty8/carts/format/p8scii"
	"tty8/console"
	"tty8/lua"
)

const (
	menuItems      = 5
	breadcrumbItem = menuItems + 1
	maxLabel       = 32
)

// A menu is the cart's own entries in the pause menu, by their numbers.
type menu struct {
	items     [menuItems + 1]menuItem
	callbacks *lua.Table
	current   int // the item whose callback was last run
}

type menuItem struct {
	label   string
	ignored int // buttons
}

func (u *menu) attach(host *console.Host) {
	u.callbacks = host.Lua.NewTable()
	host.Lua.Hold(u.callbacks)
}

func (m *machine) menuitem(t *lua.Thread) int {
	u := &m.menu
	index := optInt(t, 1, u.current)
	n := index & 0xff
	if n < 1 || n > menuItems {
		return 0
	}
	label, _ := stringArg(t, 2)
	u.items[n].label = label[:min(len(label), maxLabel)]
	if t.Has(1) {
		u.items[n].ignored = index >> 8
	}
	if t.Has(3) || label == "" {
		u.callbacks.SetAt(n, t.Arg(3))
	}
	m.showMenu()
	return 0
}

func (m *machine) showMenu() {
	var shown []console.MenuItem
	for n, item := range m.menu.items {
		if item.label != "" {
			shown = append(shown, console.MenuItem{Number: n, Label: p8scii.Printable(item.label)})
		}
	}
	if breadcrumbs := m.launcher.breadcrumbs; len(breadcrumbs) > 0 {
		label := breadcrumbs[len(breadcrumbs)-1].label
		shown = append(shown, console.MenuItem{Number: breadcrumbItem, Label: p8scii.Printable(label[:min(len(label), maxLabel)])})
	}
	m.host.SetMenu(shown)
}

// chooseItem runs an item's callback. If that waits for frames, the game waits for it.
func (m *machine) chooseItem(press console.MenuPress) error {
	const choose = 0x70 // O, X and the pause button, all at once
	buttons, sideways := choose, press.Button&(console.Left|console.Right)
	if sideways != 0 {
		buttons = int(sideways)
		m.host.Pause()
	} else if press.Item == breadcrumbItem {
		m.launcher.goBack()
	}
	callback := m.menu.callbacks.At(press.Item)
	if !lua.IsFunction(callback) || buttons&^m.menu.items[press.Item].ignored == 0 || m.idle || m.halted {
		return nil
	}
	m.menu.current = press.Item
	vm := m.host.Lua
	m.tasks = append(m.tasks, vm.NewTask(vm.Closure(func(t *lua.Thread) int {
		if lua.Truthy(t.Call(callback, number(buttons))) {
			m.host.Pause()
		}
		return 0
	}, callback)))
	return m.resume(bareStartTokens)
}
