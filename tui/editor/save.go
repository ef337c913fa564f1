package editor

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"tty8/carts/format"
	"tty8/tui/editor/pane"
	"tty8/tui/editor/storage"
)

// A save may have questions to ask first, so what is to follow it is passed along as then.

func (e *Editor) save(then func()) {
	if e.session.file.Path() == "" {
		e.saveAs(then)
		return
	}
	if err := e.saveTo(e.session.file.Path(), storage.Consent{}, then); err != nil {
		e.Warn(fmt.Errorf(`%w. Your work is still here, and the menu has "Save as"`, err))
	}
}

func (e *Editor) saveAs(then func()) {
	s := e.session
	e.Ask(pane.Question{Label: "Save as", Initial: s.file.Path(), Answered: func(path string) error {
		if path = strings.TrimSpace(path); path == "" || strings.HasSuffix(path, "/") {
			return errors.New("type a name for the file")
		}
		if filepath.Ext(path) == "" {
			path += format.Ending(s.doc.Cart())
		}
		return e.saveTo(path, storage.Consent{}, then)
	}})
}

// saveTo saves, or asks about what stands in the way. It returns an error that no answer can mend.
func (e *Editor) saveTo(path string, consent storage.Consent, then func()) error {
	s := e.session
	retry := func(consent storage.Consent) func() {
		return func() {
			if err := e.saveTo(path, consent, then); err != nil {
				e.Warn(err)
			}
		}
	}
	rename := answer("Use another name", 'n', func() { e.saveAs(then) })
	s.restoreHeader()
	before := s.file.Path()
	err := s.file.SaveAs(s.doc, path, consent)
	conflict, _ := errors.AsType[*storage.Conflict](err)
	loss, _ := errors.AsType[*format.LossError](err)
	switch {
	case conflict != nil:
		e.askAbout(conflict, retry(consent), then)
	case loss != nil:
		consent.Drop = true
		e.confirm("Leave something out?", loss.Error()+".", rename, answer("Save without it", 'w', retry(consent)), answer("Cancel", 'c', nil))
	case errors.Is(err, storage.ErrExists):
		consent.Replace = true
		e.confirm("Replace the file?", path+" exists. What is in it now would be lost.",
			rename, answer("Replace it", 'r', retry(consent)), answer("Cancel", 'c', nil))
	case err != nil:
		return fmt.Errorf("not saved: %w", err)
	default:
		if s.file.Path() != before {
			s.watch()
		}
		saved := "Saved " + s.file.Path()
		if e.config.SaveNote != nil {
			saved += ". " + e.config.SaveNote(s.file.Path())
		}
		e.Say(saved)
		then()
	}
	return nil
}

// pickUpChanges merges in what another program has saved.
func (e *Editor) pickUpChanges() {
	s := e.session
	changed, err := s.file.Sync(s.doc, storage.Ask)
	conflict, _ := errors.AsType[*storage.Conflict](err)
	switch {
	case conflict != nil && conflict.Unreadable == nil && e.overlay == nil:
		e.askAbout(conflict, func() {}, func() {})
	case err != nil: // Saving will ask, if it is still so.
		e.Warn(err)
	case changed:
		e.Say("Took in changes to " + s.name() + " from another program. Ctrl+Z takes them back")
	}
}

// askAbout asks whose changes stand. It calls resolved once they are merged, or savedElsewhere.
// It may come up in the middle of typing, so no letter answers it.
func (e *Editor) askAbout(conflict *storage.Conflict, resolved, savedElsewhere func()) {
	s := e.session
	keep := func(side storage.Side) func() {
		return func() {
			if _, err := s.file.Sync(s.doc, side); err != nil {
				e.Warn(err)
			} else {
				resolved()
			}
		}
	}
	later := answer("Decide later", 0, nil)
	elsewhere := answer("Save mine under another name", 0, func() { e.saveAs(savedElsewhere) })
	if conflict.Unreadable != nil {
		e.confirm("Conflict", fmt.Sprintf("Another program has left %s unreadable.\n%v", s.name(), conflict.Unreadable),
			later, answer("Keep mine, in its place", 0, keep(storage.Ours)), elsewhere)
		return
	}
	text := fmt.Sprintf("Another program has changed %s, and so have you: %s. All other changes will be merged.",
		s.name(), strings.Join(conflict.Parts, ", "))
	e.confirm("Conflict", text,
		later, answer("Keep mine", 0, keep(storage.Ours)), answer("Take theirs", 0, keep(storage.Theirs)), elsewhere)
}

// leave calls then once the cart is saved, or the person has agreed to lose their changes.
func (e *Editor) leave(then func()) {
	if !e.session.doc.Modified() {
		then()
		return
	}
	e.confirm("Unsaved changes", "Save your changes to "+e.session.name()+"?",
		answer("Save", 's', func() { e.save(then) }),
		answer("Discard changes", 'd', then),
		answer("Cancel", 'c', nil))
}

func (e *Editor) quit() {
	e.leave(func() {
		e.session.file.Discard()
		e.done = true
	})
}
