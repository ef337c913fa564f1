package arcade

import (
	"context"

	"tty8/tui/session"
)

func lobbyCommand() command {
	return command{help: "The lobby: find, play and make carts", terminal: needsTerminal, run: lobby}
}

func lobby(ctx context.Context, v *visitor, _ call) error {
	return v.runSession(ctx, func(ctx context.Context, s session.Config) error {
		// Someone who was cut off in the editor comes back to it, and it offers their work.
		if len(v.person.Workspace().RecoveryFiles()) > 0 {
			if err := s.Edit(ctx, ""); err != nil {
				return err
			}
		}
		return s.RunLobby(ctx)
	})
}
