package arcade

import "context"

func lobbyCommand() command {
	return command{help: "The lobby: find, play and make carts", terminal: needsTerminal, run: lobby}
}

func lobby(ctx context.Context, v *visitor, _ call) error {
	return v.takeOver(ctx, func(ctx context.Context, s *screen) error {
		// Someone who was cut off in the editor comes back to it, and it offers their work.
		if len(v.person.Work().Leftovers()) > 0 {
			if err := s.home.Edit(ctx, ""); err != nil {
				return err
			}
		}
		return s.home.Visit(ctx)
	})
}
