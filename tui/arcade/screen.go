package arcade

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"tty8/console"
	"tty8/tui/arcade/audio"
	"tty8/tui/arcade/datadir"
	"tty8/tui/config"
	"tty8/tui/editor"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
	"tty8/tui/player"
	"tty8/tui/session"
	"tty8/tui/term"
)

const (
	guestNotice = "You are a guest: nothing is kept once you leave. Connect with an SSH key to keep saves and carts."
	watchPeriod = 500 * time.Millisecond
)

// takeOver calls use with the visitor's terminal, gives that back, and keeps what they leave.
func (v *visitor) takeOver(ctx context.Context, use func(context.Context, session.Config) error) error {
	profile := term.ProfileFrom(v.session.Getenv)
	profile.Remote = true
	window := v.newWindow()
	defer window.release()
	tty, err := term.NewScreen(window, profile)
	if err != nil {
		return err
	}
	defer v.arcade.screens.enter(v)()
	if v.person.Guest {
		v.tell(guestNotice)
	}

	memory, settings := v.person.Memory(profile.Name), config.Defaults()
	memory.Recall(settings)
	before := *settings
	progress := &progress{person: v.person}
	feed := v.arcade.feeds.Open()
	defer feed.Close()

	var parting error
	err = term.Run(ctx, tty, func(ctx context.Context, terminal *term.Terminal) error {
		terminal.OnInput(v.session.Touch)
		h := v.home(terminal, settings, progress, feed)
		parting = use(ctx, h)
		if parting == nil {
			parting = v.confirmLeaving(ctx, h)
		}
		return parting
	})
	err = session.EndError(err, parting)
	if err := memory.Remember(&before, settings); err != nil {
		v.session.Log.Warn("settings were not remembered", "error", err)
	}
	if err != nil && !v.person.Guest && len(v.person.Work().Leftovers()) > 0 {
		err = errors.Join(err, errors.New("your unsaved work is kept, and will be offered when you come back"))
	}
	return errors.Join(err, progress.close())
}

// maxExportSeconds keeps a recording of sound within the size of a file that can be fetched.
const maxExportSeconds = 20

// home returns all that the visitor can reach. It has no way to the server's $EDITOR or its shell.
func (v *visitor) home(terminal *term.Terminal, settings *config.Settings, progress *progress, feed *audio.Feed) session.Config {
	online := &player.Online{Rooms: &v.arcade.rooms, Name: v.session.User, Address: v.address.String(), AudioToken: feed.Token()}
	h := session.Config{
		Terminal: terminal, Settings: settings, Shelves: v.shelves(), Progress: progress.of, Album: v.album(),
		Online: online, WhileVisiting: v.stayWhileOpen, AdmitEditor: v.admitEditor,
		NewRunner: func(m *console.Machine) console.Runner { return v.arcade.pool.New(m.Name) },
		NewSound:  func() console.SoundSink { return feed.NewTrack() },
		Seed:      session.RandomSeed,
		Editor: editor.Config{
			Store: v.person.Work(), Progress: progress.of(v.person.ID), Watch: v.watchFile, UndoBytes: int(undoMemory),
			Exports: editor.Exports{WebSource: v.arcade.config.WebSource, NoBuild: true, MaxBytes: int(datadir.MaxFile), MaxSeconds: maxExportSeconds, Admit: v.admitExport},
			Actions: func(env pane.Env) []pane.Action { return v.editorActions(env, online) },
		},
	}
	h.Editor.Store.CodeLimit = document.Limit(v.arcade.config.Code)
	if v.person.Guest {
		h.Notice, h.Editor.SaveNote = guestNotice, v.guestSaveNote
	}
	return h
}

// watchFile tells the editor of a put. It polls, as a process may have only a few watchers.
func (v *visitor) watchFile(ctx context.Context, path string, saved func()) error {
	stamp := func() (modified time.Time) {
		if info, err := fs.Stat(v.folder, path); err == nil {
			modified = info.ModTime()
		}
		return modified
	}
	for last := stamp(); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(watchPeriod):
			if now := stamp(); !now.Equal(last) {
				last = now
				saved()
			}
		}
	}
}
