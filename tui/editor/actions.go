package editor

import (
	"slices"
	"strconv"

	"tty8/tui/editor/document"
	"tty8/tui/editor/layout"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

// The keys that the bottom line shows.
const (
	keyRun      = "Ctrl+R" // the Run pane's
	keySave     = "Ctrl+S"
	keyMenu     = "Ctrl+T"
	keyQuit     = "Ctrl+Q"
	keyNextPane = "Ctrl+W"
	keyZoom     = "Ctrl+L"
)

func action(name string, do func(), keys ...string) pane.Action {
	return pane.Action{Name: name, Keys: keys, Global: true, Do: do}
}

func (e *Editor) ownActions() []pane.Action {
	return slices.Concat(e.fileActions(), e.editActions(), e.viewActions(), []pane.Action{action("Menu", e.openMenu, keyMenu)})
}

func (e *Editor) fileActions() []pane.Action {
	actions := []pane.Action{
		action("New…", e.chooseNew, "Ctrl+N"),
		action("Open…", e.chooseFile, "Ctrl+O"),
		action("Save", func() { e.save(func() {}) }, keySave),
		action("Save as…", func() { e.saveAs(func() {}) }),
		action("Recover unsaved work…", e.chooseRecoveryFile),
	}
	actions = slices.Concat(actions, e.exportActions(), e.sharingActions(), e.cart.actions)
	if e.config.Suspend != nil {
		actions = append(actions, action("Suspend to the shell", e.config.Suspend))
	}
	return ownerOnly(append(actions, action("Quit", e.quit, keyQuit)))
}

func (e *Editor) editActions() []pane.Action {
	doc := e.cart.doc
	actions := []pane.Action{
		action("Undo", func() { e.moveInHistory(doc.Undo, "Nothing to undo") }, "Ctrl+Z"),
		action("Redo", func() { e.moveInHistory(doc.Redo, "Nothing to redo") }, "Ctrl+Y"),
	}
	actions = append(actions, e.bankActions()...)
	if e.config.External != nil {
		actions = append(actions, pane.Action{Name: "Open in $EDITOR", Global: true, OwnerOnly: true, Do: e.editOutside})
	}
	return actions
}

func (e *Editor) viewActions() []pane.Action {
	var actions []pane.Action
	for i, p := range e.cart.panes {
		actions = append(actions, action(p.Title()+" pane", func() { e.layout.Focus(layout.Pane(i)) }, "F"+strconv.Itoa(i+1)))
	}
	mute := "Mute"
	if e.muted.Load() {
		mute = "Unmute"
	}
	return append(actions,
		action("Next pane", func() { e.layout.Focus(e.layout.Next()) }, keyNextPane),
		action("Zoom pane in or out", e.whenSplit(e.layout.ToggleZoom), keyZoom),
		action("Resize panes", e.unzoomed(func() { e.showOverlay(resizeMode{editor: e}) })),
		action("Swap pane with…", e.unzoomed(func() { e.chooseOther("Swap with", e.layout.Swap) })),
		action("Move pane to the tabs of…", e.unzoomed(func() { e.chooseOther("Move to the tabs of", e.layout.Move) })),
		action("Reset layout", e.layout.Reset),
		action(mute, func() { e.muted.Store(!e.muted.Load()) }),
	)
}

// openMenu lists every action: the editor's own, the focused pane's, and then the others'.
func (e *Editor) openMenu() {
	var items []widget.ListItem
	add := func(group string, owner pane.Pane, actions []pane.Action) {
		for _, a := range actions {
			if a.OwnerOnly && e.guest.acting {
				continue
			}
			item := widget.ListItem{Group: group, Label: a.Name, Do: func() {
				if owner != nil && !a.Global {
					e.cart.Focus(owner)
				}
				e.Perform(a)
			}}
			if len(a.Keys) > 0 {
				item.Detail = a.Keys[0]
			}
			items = append(items, item)
		}
	}
	focused := e.focused()
	add("File", nil, e.fileActions())
	add("Edit", nil, e.editActions())
	add("View", nil, e.viewActions())
	add(focused.Title(), focused, focused.Actions())
	for _, p := range e.cart.panes {
		if p != focused {
			add(p.Title(), p, p.Actions())
		}
	}
	e.Choose("Menu", items)
}

// moveInHistory undoes or redoes a step, and shows where it was.
func (e *Editor) moveInHistory(move func() (document.Place, bool), otherwise string) {
	if place, ok := move(); ok {
		e.cart.Show(place)
	} else {
		e.Say(otherwise)
	}
}

func (e *Editor) whenSplit(do func()) func() {
	return func() {
		if e.layout.Split() {
			do()
		} else {
			e.Say("Panes sit side by side in a larger window")
		}
	}
}

// unzoomed returns an action that rearranges the panes, and first leaves zoom so that they are visible.
func (e *Editor) unzoomed(do func()) func() {
	return e.whenSplit(func() {
		if e.layout.Zoomed() {
			e.layout.ToggleZoom()
		}
		do()
	})
}

// chooseOther offers the panes outside the focused one's slot.
func (e *Editor) chooseOther(title string, do func(focused, other layout.Pane)) {
	focused := e.layout.Focused()
	var choices []pane.Choice
	for _, slot := range e.layout.Slots() {
		for _, other := range slot.Tabs {
			if slot.Shown != focused {
				choices = append(choices, pane.Choice{Label: e.cart.panes[other].Title(), Do: func() { do(focused, other) }})
			}
		}
	}
	e.Choose(title, choices)
}
