package arcade

import (
	"context"
	"time"

	"tty8/console/room"
	"tty8/tui/session"
)

// An entrance is [home.Config.Join] or [session.Config.Watch].
type entrance func(h session.Config, ctx context.Context, code string) error

func joinCommand() command {
	return visitCommand("join", "Be the next player in a friend's game", session.Config.Join)
}

func watchCommand() command {
	return visitCommand("watch", "Watch a friend's game", session.Config.Watch)
}

func visitCommand(name, help string, enter entrance) command {
	return command{name: name, args: "CODE", help: help, terminal: needsTerminal, secret: true, run: func(ctx context.Context, v *visitor, c call) error {
		if !v.arcade.rooms.Has(c.args[0]) {
			return room.ErrNoRoom
		}
		return v.takeOver(ctx, func(ctx context.Context, h session.Config) error { return enter(h, ctx, c.args[0]) })
	}}
}

// stayWhileOpen keeps someone who only looks on from being idle. The room ends if its host is.
func (v *visitor) stayWhileOpen(ctx context.Context, code string) {
	for v.arcade.rooms.Has(code) {
		v.session.Touch()
		select {
		case <-ctx.Done():
			return
		case <-time.After(v.arcade.config.Connections.Idle / 4):
		}
	}
}
