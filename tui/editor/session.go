package editor

import (
	"context"
	"slices"
	"sync"

	"tty8/console"
	"tty8/console/notify"
	"tty8/tui/editor/document"
	"tty8/tui/editor/layout"
	"tty8/tui/editor/pane"
	"tty8/tui/editor/storage"
)

// A session is the state of the cart being edited, and the [pane.Host] of its panes.
type session struct {
	*Editor
	doc     *document.Document
	file    *storage.File
	machine *console.Machine // that the panes are for
	header  string           // the machine that the code named when last looked at
	panes   paneSet
	actions []pane.Action // from the config

	ctx       context.Context
	end       context.CancelFunc
	unwatch   context.CancelFunc
	listeners []func()

	copiedHere  string // the last text that was copied from this cart
	noticed     standing
	unprotected bool // the recovery file cannot be written

	mu     sync.Mutex
	posted []func()
}

// standing is compared after each step, to tell whether the recovery file is out of date.
type standing struct {
	revision int
	modified bool
}

// begin opens a cart in place of any earlier one, whose unsaved work it drops.
func (e *Editor) begin(work Work) {
	if e.session != nil {
		e.session.file.Discard()
	}
	doc := document.New(work.Cart, work.Machine)
	doc.Limit = work.File.CodeLimit()
	doc.LimitHistory(e.config.UndoBytes)
	e.openSession(doc, work.File)
}

// openSession makes panes for a document, in place of any earlier ones.
func (e *Editor) openSession(doc *document.Document, file *storage.File) {
	machine := doc.Machine()
	if e.session == nil || e.session.machine.Screen != machine.Screen {
		e.layout = layout.New(machine.Screen)
	}
	if e.session != nil {
		e.retire()
	}
	s := &session{Editor: e, doc: doc, file: file, machine: machine, unwatch: func() {}}
	s.header, _ = machineHeader(doc)
	s.ctx, s.end = context.WithCancel(context.Background())
	e.session = s
	e.layout.Focus(layout.Code)

	c := e.config
	env := pane.Env{
		Host: s, Doc: s.doc, Terminal: c.Terminal, Settings: c.Settings, Files: c.Store.Files, Album: c.Album,
		NewRunner: func() console.Runner { return c.NewRunner(machine) },
		NewSound:  func() console.SoundSink { return switchedSound{c.NewSound(), &e.muted} },
		Seed:      c.Seed, Progress: c.Progress,
	}
	s.panes = e.newPanes(env)
	if c.Actions != nil {
		s.actions = c.Actions(env)
	}
	s.watch()
}

// retire stops the open cart's panes.
func (e *Editor) retire() {
	e.session.end()
	for _, p := range e.session.panes {
		if live, ok := p.(pane.Live); ok {
			e.retired = append(e.retired, live)
		}
	}
}

// keep writes the document, if it is unsaved, to the recovery file and leaves it there.
func (s *session) keep() error {
	s.protect()
	return s.file.Close()
}

// protect schedules a write of the recovery file, and warns when that starts to fail.
func (s *session) protect() {
	s.file.Protect(s.doc, func(err error) {
		s.Post(func() {
			if err != nil && !s.unprotected {
				s.Warn(err)
			}
			s.unprotected = err != nil
		})
	})
}

// noticeChanges updates the recovery file and calls the listeners, if the document has changed.
func (s *session) noticeChanges() {
	before := s.noticed
	s.noticed = standing{s.doc.CodeRevision() + s.doc.AssetRevision(), s.doc.Modified()}
	if s.noticed == before {
		return
	}
	s.protect()
	if s.noticed.revision != before.revision {
		for _, listener := range s.listeners {
			listener()
		}
	}
}

// watch watches the cart's file for outside changes, and stops watching any earlier file.
func (s *session) watch() {
	s.unwatch()
	watch, path := s.config.Watch, s.file.Path()
	if watch == nil || path == "" {
		return
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.unwatch = stop
	s.Go(func(context.Context) {
		if err := watch(ctx, path, func() { s.Post(s.pickUpChanges) }); err != nil {
			s.Post(func() { s.Warn(err) })
		}
	})
}

func (s *session) AfterChange(f func()) { s.listeners = append(s.listeners, f) }

func (s *session) Go(work func(context.Context)) {
	s.working.Add(1)
	s.config.Terminal.Go(func(context.Context) {
		defer s.working.Done()
		work(s.ctx)
	})
}

func (s *session) Post(f func()) {
	s.mu.Lock()
	s.posted = append(s.posted, f)
	s.mu.Unlock()
	s.Redraw()
}

func (s *session) Redraw() { notify.Send(s.changed) }

func (s *session) runPosted() {
	s.mu.Lock()
	posted := s.posted
	s.posted = nil
	s.mu.Unlock()
	for _, f := range posted {
		if s.ctx.Err() == nil {
			s.step(f)
		}
	}
}

func (s *session) Focus(p pane.Pane) {
	if i := slices.Index(s.panes[:], p); i >= 0 {
		s.layout.Focus(layout.Pane(i))
	}
}

func (s *session) Show(place document.Place) {
	for _, p := range s.panes {
		if p.Reveal(place) {
			s.Focus(p)
			return
		}
	}
}

func (s *session) BackToEditing() { s.layout.Focus(s.layout.LastEditing()) }

func (s *session) Copy(text string)  { s.clipboard, s.copiedHere, s.copied = text, text, true }
func (s *session) Clipboard() string { return s.clipboard }
