package keys

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/term"
)

// A Command is a key's meaning to the console, rather than to the cart.
type Command uint8

const (
	NoCommand  Command = iota
	Menu               // open the pause menu
	Display            // go to the next display mode
	Screenshot         // save the picture
	GIF                // save the last seconds
)

// A use is what a key does: it is a command, or one player's button, or nothing.
type use struct {
	command Command
	player  int
	button  console.Buttons
	hop     bool // the button is held only for a moment
}

const directions = console.Left | console.Right | console.Up | console.Down

func (u use) steers() bool { return u.button&directions != 0 }

func parseUse(player int, name string) (use, error) {
	switch name {
	case "menu":
		return use{command: Menu}, nil
	case "display":
		return use{command: Display}, nil
	case "screenshot":
		return use{command: Screenshot}, nil
	case "gif":
		return use{command: GIF}, nil
	case "hop":
		return use{player: player, button: console.A, hop: true}, nil
	}
	if button, ok := console.ButtonNamed(name); ok {
		return use{player: player, button: button}, nil
	}
	return use{}, errors.New("unknown name: want left, right, up, down, a, b, x, y, hop, menu, display, screenshot or gif")
}

type binding struct {
	chord   chord
	use     use
	setting string // where it was made: "player1.a"
}

// Bindings say what each key does. They never change once made.
type Bindings struct {
	list []binding // a use's first key is the one to show
}

// DefaultBindings returns the keys of two players at one keyboard.
func DefaultBindings() Bindings {
	list, _, err := parseTables([]map[string][]string{{
		"left": {"left", "a"}, "right": {"right", "d"}, "up": {"up", "w"}, "down": {"down", "s"},
		"a": {"z", "c", "space"}, "b": {"x", "v"}, "x": {"q"}, "y": {"e"}, "hop": {"f"},
		"menu": {"enter", "esc"}, "display": {"tab"}, "screenshot": {"ctrl+s"}, "gif": {"ctrl+g"},
	}, {
		"left": {"j"}, "right": {"l"}, "up": {"i"}, "down": {"k"},
		"a": {"n"}, "b": {"m"}, "x": {"u"}, "y": {"o"}, "hop": {"h"},
	}})
	if err != nil {
		panic(err)
	}
	return Bindings{list}
}

// ParseBindings changes the defaults by one table for each player, from a button's or command's
// name to its keys. What is not named keeps those of its default keys that are still free.
func ParseBindings(players []map[string][]string) (Bindings, error) {
	list, named, err := parseTables(players)
	if err != nil {
		return Bindings{}, err
	}
	b := Bindings{list}
	for _, standard := range DefaultBindings().list {
		if !named[standard.use] && b.use(standard.chord) == (use{}) {
			b.list = append(b.list, standard)
		}
	}
	if b.CommandLabel(Menu) == "" {
		return Bindings{}, errors.New(`no key is left for the menu: give it one, such as menu = ["p"]`)
	}
	return b, nil
}

// parseTables also returns the uses that are named, since one may be given no keys.
func parseTables(players []map[string][]string) (list []binding, named map[use]bool, err error) {
	if len(players) > console.Players {
		return nil, nil, fmt.Errorf("keys for %d players: there are only %d", len(players), console.Players)
	}
	named = map[use]bool{}
	for player, table := range players {
		for _, name := range slices.Sorted(maps.Keys(table)) {
			setting := fmt.Sprintf("player%d.%s", player+1, name)
			u, err := parseUse(player, name)
			if err == nil {
				list, err = bind(list, table[name], u, setting)
			}
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", setting, err)
			}
			named[u] = true
		}
	}
	return list, named, nil
}

func bind(list []binding, keyNames []string, u use, setting string) ([]binding, error) {
	for _, name := range keyNames {
		c, err := parseChord(name)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(list, func(b binding) bool { return b.chord == c }); i >= 0 {
			return nil, fmt.Errorf("%q is already bound to %s", name, list[i].setting)
		}
		list = append(list, binding{c, u, setting})
	}
	return list, nil
}

// For returns the bindings for a cart that reads some devices. One that reads the keyboard is
// given Enter, so long as another key opens the menu.
func (b Bindings) For(devices console.Devices) Bindings {
	if devices&console.KeyboardDevice == 0 {
		return b
	}
	rest := Bindings{slices.DeleteFunc(slices.Clone(b.list), func(each binding) bool {
		return each.use.command == Menu && each.chord == chord{key: key{code: tcell.KeyEnter}}
	})}
	if rest.CommandLabel(Menu) == "" {
		return b
	}
	return rest
}

// Command returns the command on a key, or [NoCommand].
func (b Bindings) Command(k term.Key) Command { return b.use(chordOf(k)).command }

// CommandLabel names a command's first key, or is empty if it has none.
func (b Bindings) CommandLabel(command Command) string { return b.first(use{command: command}).label() }

// Label names the first key of each of a player's buttons: "←↑↓→", "IJKL", "Z/X". Players count
// from 0, and a button with no key is left out.
func (b Bindings) Label(player int, buttons console.Buttons) string {
	order := []console.Buttons{
		console.Up, console.Left, console.Down, console.Right, console.A, console.B, console.X, console.Y,
	}
	if b.first(use{player: player, button: console.Left}).code == tcell.KeyLeft {
		order[0], order[1] = order[1], order[0] // letters read as WASD, but arrows from the left
	}
	var labels []string
	for _, button := range order {
		if label := b.first(use{player: player, button: button}).label(); buttons&button != 0 && label != "" {
			labels = append(labels, label)
		}
	}
	if joined := strings.Join(labels, ""); buttons&^directions == 0 && utf8.RuneCountInString(joined) == len(labels) {
		return joined
	}
	return strings.Join(labels, "/")
}

// PadLabel names the first player's keys for the buttons that a machine has: "←↑↓→ Z X".
func (b Bindings) PadLabel(buttons console.Buttons) string {
	var labels []string
	for _, group := range []console.Buttons{directions, console.A, console.B, console.X, console.Y} {
		if label := b.Label(0, group&buttons); label != "" {
			labels = append(labels, label)
		}
	}
	return strings.Join(labels, " ")
}

func (b Bindings) use(c chord) use {
	for _, each := range b.list {
		if each.chord == c {
			return each.use
		}
	}
	return use{}
}

func (b Bindings) first(u use) chord {
	for _, each := range b.list {
		if each.use == u {
			return each.chord
		}
	}
	return chord{}
}
