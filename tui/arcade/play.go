package arcade

import (
	"context"

	"tty8/tui/session"
)

func play(ctx context.Context, v *visitor, c call) error {
	return v.runSession(ctx, func(ctx context.Context, s session.Config) error { return s.Play(ctx, c.args[0]) })
}

func lobby(ctx context.Context, v *visitor, _ call) error {
	return v.runSession(ctx, func(ctx context.Context, s session.Config) error {
		// Someone who was cut off in the editor comes back to it, and it offers their work.
		if len(v.person.Workspace().RecoveryFiles()) > 0 {
			if err := s.Edit(ctx, ""); err != nil {
				return err
			}
		}
		s.ResumeFirst = true
		return s.RunLobby(ctx)
	})
}
