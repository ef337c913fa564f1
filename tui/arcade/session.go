package arcade

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"time"

	"tty8/console"
	"tty8/console/notify"
	"tty8/console/party"
	"tty8/console/saves"
	"tty8/console/scores"
	"tty8/tui/app"
	"tty8/tui/arcade/datadir"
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

// runSession calls use with a session on the visitor's terminal. It then restores the terminal, and
// saves their settings and progress.
func (v *visitor) runSession(ctx context.Context, use func(context.Context, session.Config) error) error {
	window := v.newWindow()
	defer window.release()
	tty, err := v.openTerminal(ctx, window)
	if err != nil {
		return err
	}
	defer tty.close()
	v.arcade.visitors.closeDeadConnectionsOf(v)
	v.hasScreen.Store(true)
	defer v.hasScreen.Store(false)
	defer v.screen.Close()
	v.showDailyMessage()
	if v.person.Guest {
		v.printErr(guestNotice)
	}

	progress := &progress{person: v.person, open: map[string]*saves.Store{}}
	member := v.arcade.parties.Enter(party.Profile{ID: v.person.ID, Name: v.nickname, Rename: v.setNickname})
	defer member.Exit()

	defer v.mentionUnfinished(time.Now())
	var useErr error
	var score *scores.Result
	err = term.Run(tty.ctx, tty.screen, func(ctx context.Context, terminal *term.Terminal) error {
		ctx = app.WithWrapper(ctx, v.screen)
		terminal.SetColors(tty.settings.Colors)
		terminal.OnInput(v.touch)
		s := v.sessionConfig(terminal, tty, progress, member)
		s.Scores, s.OnScore = v.scores(), func(result *scores.Result) { score = result }
		useErr = use(ctx, s)
		if useErr == nil {
			useErr = v.confirmLeaving(ctx, s)
		}
		return useErr
	})
	v.printScore(score)
	err = session.EndError(err, useErr)
	if err != nil && !v.person.Guest && len(v.person.Workspace().RecoveryFiles()) > 0 {
		err = errors.Join(err, errors.New("your unsaved work is kept, and will be offered when you come back"))
	}
	return errors.Join(err, progress.flush())
}

// maxExportSeconds keeps a recording of sound within the size of a file that can be fetched.
const maxExportSeconds = 20

// sessionConfig returns the visitor's session, which has no access to the server's $EDITOR or shell.
func (v *visitor) sessionConfig(terminal *term.Terminal, tty *visitorTerminal, progress *progress, member *party.Member) session.Config {
	online := &player.Online{Party: member, Address: v.address.String(), AudioToken: tty.audioToken, Connected: v.client != nil}
	s := session.Config{
		Terminal: terminal, Settings: tty.settings, Catalog: v.catalog(), History: v.person.History(), Progress: progress.of, Album: tty.album, Muted: tty.muted,
		Online: online, Nickname: v.arcade.nicknames.Chosen, WhileJoined: v.preventIdleWhileOpen, AdmitEditor: v.admitEditor, Track: v.activity.track, JoinEditor: v.joinEditor,
		NewRunner: func(m *console.Machine) console.Runner { return v.arcade.pool.New(m.Name) },
		NewSound:  tty.newSound,
		Seed:      session.RandomSeed,
		Editor: editor.Config{
			Workspace: v.person.Workspace(), Progress: progress.of(v.person.ID), Watch: v.watchFiles, UndoBytes: int(undoMemory),
			OnName: v.activity.setCart, Sharing: editorSharing{v},
			Exports: editor.Exports{WebSource: v.arcade.config.WebSource, NoBuild: true, MaxBytes: int(datadir.MaxFile), MaxSeconds: maxExportSeconds, Admit: v.admitExport},
			Actions: func(env pane.Env) []pane.Action { return v.editorActions(env, online) },
		},
	}
	online.ID, online.Stalled = v.playerID(), v.stalled
	s.Games, s.Rooms, s.Retain = v.games(), &v.arcade.running, func() func() { return v.retain(progress) }
	s.Editor.Workspace.CodeLimit = document.Limit(v.arcade.config.Code)
	if v.client != nil {
		s.Editor.Suspend = terminal.Suspend
	}
	if v.person.Guest {
		s.Notice, s.Editor.SaveNote = guestNotice, v.guestSaveNote
	}
	return s
}

// watchFiles tells the editor when put replaces one of its files. It polls, because the system allows a process
// only a few inotify instances.
func (v *visitor) watchFiles(ctx context.Context, paths []string, saved func()) error {
	stamp := func() []time.Time {
		modified := make([]time.Time, len(paths))
		for i, path := range paths {
			if info, err := fs.Stat(v.folder, path); err == nil {
				modified[i] = info.ModTime()
			}
		}
		return modified
	}
	for last := stamp(); notify.Sleep(ctx, watchPeriod); {
		if now := stamp(); !slices.EqualFunc(now, last, time.Time.Equal) {
			last = now
			saved()
		}
	}
	return nil
}
