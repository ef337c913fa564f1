package arcade

import (
	"context"

	"tty8/tui/session"
)

func playCommand() command {
	return command{name: "play", args: "NAME", help: "Play a cart", terminal: needsTerminal, run: play}
}

func play(ctx context.Context, v *visitor, c call) error {
	return v.takeOver(ctx, func(ctx context.Context, h session.Config) error { return h.Play(ctx, c.args[0]) })
}
