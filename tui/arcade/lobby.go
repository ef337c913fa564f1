package arcade

import (
	"context"

	"tty8/tui/session"
)

func lobbyCommand() command {
	return command{help: "The lobby: find, play and make carts", terminal: needsTerminal, run: lobby}
}

func lobby(ctx context.Context, v *visitor, _ call) error {
	return v.takeOver(ctx, func(ctx context.Context, h session.Config) error {
		// Someone who was cut off in the editor comes back to it, and it offers their work.
		if len(v.person.Work().Leftovers()) > 0 {
			if err := h.Edit(ctx, ""); err != nil {
				return err
			}
		}
		return h.Visit(ctx)
	})
}
