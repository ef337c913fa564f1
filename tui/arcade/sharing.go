package arcade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tty8/console/notify"
	"tty8/tui/arcade/share"
	"tty8/tui/session"
)

// hostCheckPeriod is how often a host's screen checks that their key is still in the admins file.
const hostCheckPeriod = 500 * time.Millisecond

// editorSharing is the [editor.Sharing] of a visitor.
type editorSharing struct{ *visitor }

func (s editorSharing) Invite(toType bool) (command string) {
	role, verb := share.Watcher, "watch"
	if toType {
		role, verb = share.Typist, "join"
	}
	s.session.Log.Info("shared the editor", "typing", toType)
	return s.screen.Invite(role, func(code string) string { return fmt.Sprintf("ssh -t %v %s %s", s.address, verb, code) })
}

func (s editorSharing) End() { s.screen.EndInvitations() }

// enterEditorOr returns a command that enters the shared editor with a code, or else runs another command.
func enterEditorOr(role share.Role, otherwise func(context.Context, *visitor, call) error) func(context.Context, *visitor, call) error {
	return func(ctx context.Context, v *visitor, c call) error {
		viewer, owner := v.acceptInvitation(c.args[0], role)
		if viewer == nil {
			return otherwise(ctx, v, c)
		}
		defer viewer.Close()
		return v.runViewer(ctx, func(ctx context.Context, s session.Config) error { return v.show(ctx, s, viewer, owner) })
	}
}

// joinEditor is a [session.Config.JoinEditor].
func (v *visitor) joinEditor(ctx context.Context, s session.Config, code string) (found bool, err error) {
	viewer, owner := v.acceptInvitation(code, share.Typist)
	if viewer == nil {
		return false, nil
	}
	defer viewer.Close()
	return true, v.show(ctx, s, viewer, owner)
}

// acceptInvitation returns a viewer of the editor that has a code, or nil, and its owner's nickname.
func (v *visitor) acceptInvitation(code string, role share.Role) (viewer *share.Viewer, owner string) {
	for _, other := range v.arcade.visitors.withScreens() {
		viewer = other.screen.Join(code, v.nickname(), role)
		if viewer != nil {
			return viewer, other.nickname()
		}
	}
	return nil, ""
}

// runViewer is runSession for a view of another's screen. That this has closed is news, and not a failure.
func (v *visitor) runViewer(ctx context.Context, use func(context.Context, session.Config) error) error {
	var ended error
	err := v.runSession(ctx, func(ctx context.Context, s session.Config) error {
		err := use(ctx, s)
		if errors.Is(err, share.ErrEnded) || errors.Is(err, share.ErrLeft) {
			ended, err = err, nil
		}
		return err
	})
	if ended != nil {
		v.printErr(ended.Error())
	}
	return err
}

// show shows another's screen. Each change there counts as input here, as a watcher presses no keys.
func (v *visitor) show(ctx context.Context, s session.Config, viewer *share.Viewer, owner string) error {
	ctx, end := v.activity.track(ctx, session.Activity{Kind: session.Watching, Cart: "the screen of " + owner})
	defer end()
	return viewer.Show(ctx, share.Display{Terminal: s.Terminal, Mode: s.Settings.Display, Owner: owner, Own: v.screen, OnDraw: v.touch})
}

// look shows a host the newest screen that someone has.
func look(ctx context.Context, v *visitor, c call) error {
	m, err := v.arcade.findMember(c.args[0])
	if err != nil {
		return err
	}
	for _, other := range slices.Backward(m.sessions) {
		if other.canBeLookedAt() {
			return v.runViewer(ctx, func(ctx context.Context, s session.Config) error {
				return v.lookAt(v.whileHost(ctx, s), s, other, m.label())
			})
		}
	}
	return fmt.Errorf("%s has no lobby, game or editor open", m.label())
}

// canBeLookedAt is false for the hosts' own tools, or two hosts could show each other's screens without end.
func (v *visitor) canBeLookedAt() bool { return v.hasScreen.Load() && !v.isAdministering() }

func (v *visitor) lookAt(ctx context.Context, s session.Config, other *visitor, name string) error {
	v.session.Log.Info("looked", "at", other.person.ID)
	viewer := other.screen.Look()
	defer viewer.Close()
	return v.show(ctx, s, viewer, name)
}

// whileHost returns a context that also ends when the visitor's key has left the admins file. It must be missing
// twice running, as a text editor may leave the file empty for a moment as it saves.
func (v *visitor) whileHost(ctx context.Context, s session.Config) context.Context {
	ctx, cancel := context.WithCancelCause(ctx)
	s.Terminal.Go(func(context.Context) {
		defer cancel(errNotHost)
		for missed := 0; missed < 2 && notify.Sleep(ctx, hostCheckPeriod); {
			missed++
			if v.isHost() {
				missed = 0
			}
		}
	})
	return ctx
}
