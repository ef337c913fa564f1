package arcade

import (
	"context"

	"tty8/tui/editor/pane"
	"tty8/tui/player"
	"tty8/tui/session"
)

func edit(ctx context.Context, v *visitor, c call) error {
	if name := c.args[0]; name != "" {
		if _, err := v.catalog().Find(name); err != nil { // Reject a bad name before any work is done under it.
			if err := v.folder.CheckName(name); err != nil {
				return err
			}
		}
	}
	return v.runSession(ctx, func(ctx context.Context, s session.Config) error { return s.Edit(ctx, c.args[0]) })
}

// editorActions returns what the arcade adds to the editor's menu.
func (v *visitor) editorActions(env pane.Env, online *player.Online) []pane.Action {
	if v.person.Guest {
		env.Say(guestNotice)
	}
	actions := []pane.Action{
		{Name: "Publish…", Global: true, Do: func() { v.askToPublish(env) }},
		{Name: "Unpublish…", Global: true, Do: func() { v.askToUnpublish(env) }},
	}
	if online.AudioToken != "" {
		actions = append(actions, pane.Action{Name: "Hear the sound…", Global: true, Do: func() { offerSound(env, online) }})
	}
	return actions
}
