package arcade

import (
	"context"

	"tty8/tui/home"
	"tty8/tui/player"
)

func playCommand() command {
	return command{name: "play", args: "NAME", help: "Play a cart", terminal: needsTerminal, run: play}
}

func play(ctx context.Context, v *visitor, c call) error {
	return v.takeOver(ctx, func(ctx context.Context, s *screen) error { return s.home.Play(ctx, c.args[0]) })
}

// host plays a game that others can join.
func (s *screen) host(ctx context.Context, game player.Config) error {
	game.Online = s.online
	return home.PlayAlone(ctx, game)
}
