package editor

import (
	"cmp"
	"fmt"
	"slices"

	"tty8/tui/editor/pane"
	"tty8/tui/editor/storage"
)

const recoveryTimeFormat = "Mon 2 Jan 15:04"

// offerRecovery offers to recover unsaved work on the open file, or on any file if the cart is untitled.
func (e *Editor) offerRecovery() {
	store, path := e.config.Workspace, e.cart.file.Path()
	files := store.RecoveryFiles()
	if path != "" && len(files) > 0 {
		path = store.Files.Abs(path)
		files = slices.DeleteFunc(files, func(l *storage.RecoveryFile) bool { return l.Path != path })
		if len(files) == 0 {
			e.Say(`Another cart has unsaved work: see "Recover unsaved work" in the menu`)
		}
	}
	e.askToRecover(files)
}

// askToRecover asks about the first of some recovery files, and about the next if that one is discarded.
func (e *Editor) askToRecover(files []*storage.RecoveryFile) {
	if len(files) == 0 {
		return
	}
	l := files[0]
	e.confirm("Recover unsaved work?",
		fmt.Sprintf("The editor was stopped with unsaved changes to %s, last made on %s.", describe(l), l.Time.Format(recoveryTimeFormat)),
		answer("Recover", 'r', func() { e.recoverFrom(l) }),
		// No shortcut, because this dialog opens by itself and discarding cannot be undone.
		answer("Discard them", 0, func() {
			l.Discard()
			e.askToRecover(files[1:])
		}),
		answer("Not now", 'n', nil))
}

func describe(l *storage.RecoveryFile) string {
	if title := l.Cart.Header("title"); l.Path == "" && title != "" {
		return fmt.Sprintf("an untitled cart (%s)", title)
	}
	return cmp.Or(l.Path, "an untitled cart")
}

func (e *Editor) chooseRecoveryFile() {
	var choices []pane.Choice
	for _, l := range e.config.Workspace.RecoveryFiles() {
		choices = append(choices, pane.Choice{
			Label: nameOf(l.Path), Detail: l.Time.Format(recoveryTimeFormat),
			Do: func() { e.askToRecover([]*storage.RecoveryFile{l}) },
		})
	}
	if len(choices) == 0 {
		e.Say("There is nothing to recover")
		return
	}
	e.Choose("Recover unsaved work", choices)
}

func (e *Editor) recoverFrom(l *storage.RecoveryFile) {
	e.switchTo(func() (Work, error) {
		work, err := newWork(l.Recover(), l.Cart, "")
		if err != nil {
			work.File.Close() // which leaves the recovery file as it was
		}
		return work, err
	}, func() {
		e.mergeFileChanges()
		if e.overlay == nil && !e.message.isWarning() {
			e.Say("Recovered. " + keySave + " saves it")
		}
	})
}
