package arcade

import (
	"context"

	"tty8/tui/session"
)

func playCommand() command {
	return command{name: "play", args: "NAME", help: "Play a cart", terminal: needsTerminal, run: play}
}

func play(ctx context.Context, v *visitor, c call) error {
	return v.runSession(ctx, func(ctx context.Context, s session.Config) error { return s.Play(ctx, c.args[0]) })
}
