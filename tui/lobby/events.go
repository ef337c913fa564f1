package lobby

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/carts/bundled"
	"tty8/tui/term"
	"tty8/tui/widget"
)

const page = 10 // carts

// A button is some cells that were drawn to be clicked.
type button struct {
	area  image.Rectangle
	press func(cell image.Point)
}

// A command is a key, and the hint on the bottom line that can be clicked in its place.
type command struct {
	key, does string
	do        func()
}

// commands returns those that work now.
func (l *Lobby) commands() []command {
	switch {
	case l.starters != nil:
		return []command{{"Enter", "choose", func() { l.starters.Press(term.Key{Code: tcell.KeyEnter}) }}, {"Esc", "back", l.back}}
	case l.code != nil:
		return []command{{"Enter", "join", l.join}, {"Esc", "back", l.back}}
	case l.searching:
		return []command{{"Enter", "play", l.play}, {"Tab", "done", func() { l.searching = false }}, {"Esc", "clear", l.back}}
	}
	commands := []command{{"Enter", "play", l.play}, {"E", "edit a copy", l.edit}, {"N", "new", l.askStarter}, {"/", "search", l.askQuery}}
	if item, _ := l.list.current(); item.Shelf.Own {
		commands[1].does = "edit"
	}
	if l.config.CanJoin {
		commands = append(commands, command{"C", "join by code", l.askCode})
	}
	return append(commands, command{"Q", "quit", l.quit})
}

func (v view) Handle(event tcell.Event) (done bool) {
	switch event := event.(type) {
	case term.KeyEvent:
		if event.Action != term.Release {
			v.noteInput()
			v.key(event.Key)
		}
	case *tcell.EventMouse:
		v.noteInput()
		v.mouse(event)
	case *tcell.EventPaste:
		v.pasting = event.Start()
	}
	return v.choice != nil
}

func (l *Lobby) key(key term.Key) {
	l.warning, l.buttons = nil, nil
	commands, name := l.commands(), nameOf(key)
	switch i := slices.IndexFunc(commands, func(c command) bool { return c.key == name }); {
	case l.pasting: // Pasted text is never a command.
		if key.Code == tcell.KeyRune && l.starters == nil {
			l.searching = l.code == nil
			l.typeKey(key)
		}
	case i >= 0:
		commands[i].do()
	case key.Code == tcell.KeyCtrlC:
		l.quit()
	case key.Code == tcell.KeyCtrlZ && l.config.Suspend != nil:
		l.stopPreview()
		l.config.Suspend()
	case key.Code == tcell.KeyEscape:
		l.back()
	case l.starters != nil:
		l.starters.Press(key)
	case l.code != nil, l.searching && l.step(key) == 0:
		l.typeKey(key)
	default:
		l.list.move(l.step(key))
	}
}

// nameOf returns a key's name as a command spells it.
func nameOf(key term.Key) string {
	if letter := key.Letter(); letter != 0 {
		return strings.ToUpper(string(letter))
	}
	return term.Key{Code: key.Code}.Name()
}

// step returns how far down the list a key moves.
func (l *Lobby) step(key term.Key) int {
	steps := map[string]int{"Up": -1, "Ctrl+P": -1, "Down": 1, "Ctrl+N": 1, "PgUp": -page, "PgDn": page}
	if !l.searching {
		steps["K"], steps["J"], steps["Home"], steps["End"] = -1, 1, -len(l.list.matches), len(l.list.matches)
	}
	return steps[nameOf(key)]
}

func (l *Lobby) typeKey(key term.Key) {
	if l.code != nil {
		l.code.Press(key)
	} else if before := l.list.query.Text(); l.list.query.Press(key) && l.list.query.Text() != before {
		l.list.search()
	}
}

func (l *Lobby) mouse(event *tcell.EventMouse) {
	wasPressed, cell := l.pressed, image.Pt(event.Position())
	l.pressed = event.Buttons()&tcell.ButtonPrimary != 0
	switch {
	case event.Buttons()&tcell.WheelUp != 0:
		l.list.move(-1)
	case event.Buttons()&tcell.WheelDown != 0:
		l.list.move(1)
	case l.pressed && !wasPressed:
		l.warning = nil
		for _, b := range slices.Backward(l.buttons) {
			if cell.In(b.area) {
				b.press(cell)
				return
			}
		}
	}
}

// clickMatch selects a cart, or plays the one that is selected.
func (l *Lobby) clickMatch(match int) {
	if l.searching = false; match == l.list.selected {
		l.play()
	}
	l.list.move(match - l.list.selected)
}

func (l *Lobby) play() { l.chooseItem(Play) }
func (l *Lobby) edit() { l.chooseItem(Edit) }
func (l *Lobby) quit() { l.choice = &Choice{Action: Quit} }

func (l *Lobby) chooseItem(action Action) {
	if item, ok := l.list.current(); ok {
		l.choice = &Choice{Action: action, Item: item}
	}
}

func (l *Lobby) askQuery() { l.searching = true }

func (l *Lobby) askCode() { l.code = &widget.Input{Placeholder: "Type or paste it"} }

// join takes a code by itself, or from the end of the command that a host has passed on.
func (l *Lobby) join() {
	words := strings.Fields(l.code.Text())
	if len(words) > 0 && words[0] == "ssh" {
		words = words[len(words)-1:]
	}
	if len(words) > 0 {
		l.choice = &Choice{Action: Join, Text: strings.Join(words, " ")}
	}
}

func (l *Lobby) askStarter() {
	l.starters = &widget.Menu{}
	for _, starter := range bundled.Starters() {
		create := func() { l.choice = &Choice{Action: Create, Text: starter.Name} }
		l.starters.Items = append(l.starters.Items, widget.MenuItem{Label: starter.Title, Do: create})
	}
}

func (l *Lobby) asking() bool { return l.starters != nil || l.code != nil }

// back closes a question, or else clears the search.
func (l *Lobby) back() {
	if !l.asking() {
		l.searching = false
		l.list.query.SetText("")
		l.list.search()
	}
	l.starters, l.code = nil, nil
	l.buttons = nil // or the question's could be clicked before the next picture
}
