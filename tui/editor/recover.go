package editor

import (
	"cmp"
	"fmt"
	"slices"

	"tty8/tui/editor/pane"
	"tty8/tui/editor/storage"
)

const leftoverTime = "Mon 2 Jan 15:04"

// greet offers to recover unsaved work on the open file, or on any file if the cart is untitled.
func (e *Editor) greet() {
	store, path := e.config.Store, e.session.file.Path()
	leftovers := store.Leftovers()
	if path != "" && len(leftovers) > 0 {
		path = store.Files.Abs(path)
		leftovers = slices.DeleteFunc(leftovers, func(l *storage.Leftover) bool { return l.Path != path })
		if len(leftovers) == 0 {
			e.Say(`Another cart has unsaved work: see "Recover unsaved work" in the menu`)
		}
	}
	e.offer(leftovers)
}

// offer asks about the first of some leftovers, and about the next if that one is discarded.
func (e *Editor) offer(leftovers []*storage.Leftover) {
	if len(leftovers) == 0 {
		return
	}
	l := leftovers[0]
	e.confirm("Recover unsaved work?",
		fmt.Sprintf("The editor was stopped with unsaved changes to %s, last made on %s.", describe(l), l.Time.Format(leftoverTime)),
		answer("Recover", 'r', func() { e.recoverFrom(l) }),
		// No shortcut, because this dialog opens by itself and discarding cannot be undone.
		answer("Discard them", 0, func() {
			l.Discard()
			e.offer(leftovers[1:])
		}),
		answer("Not now", 'n', nil))
}

func describe(l *storage.Leftover) string {
	if title := l.Cart.Header("title"); l.Path == "" && title != "" {
		return fmt.Sprintf("an untitled cart (%s)", title)
	}
	return cmp.Or(l.Path, "an untitled cart")
}

func (e *Editor) chooseLeftover() {
	var choices []pane.Choice
	for _, l := range e.config.Store.Leftovers() {
		choices = append(choices, pane.Choice{
			Label: nameOf(l.Path), Detail: l.Time.Format(leftoverTime),
			Do: func() { e.offer([]*storage.Leftover{l}) },
		})
	}
	if len(choices) == 0 {
		e.Say("There is nothing to recover")
		return
	}
	e.Choose("Recover unsaved work", choices)
}

func (e *Editor) recoverFrom(l *storage.Leftover) {
	e.switchTo(func() (Work, error) {
		work, err := newWork(l.Recover(), l.Cart, "")
		if err != nil {
			work.File.Close() // which leaves the leftover as it was
		}
		return work, err
	}, func() {
		e.session.doc.MarkUnsaved()
		e.pickUpChanges()
		if e.overlay == nil && !e.message.isWarning() {
			e.Say("Recovered. " + keySave + " saves it")
		}
	})
}
