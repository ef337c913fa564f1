package arcade

import (
	"context"
	"time"

	"tty8/console/room"
	"tty8/tui/session"
)

func joinCommand() command {
	return roomCommand("join", "Be the next player in a friend's game", session.Config.Join)
}

func watchCommand() command {
	return roomCommand("watch", "Watch a friend's game", session.Config.Watch)
}

func roomCommand(name, help string, enter func(session.Config, context.Context, string) error) command {
	return command{name: name, args: "CODE", help: help, terminal: needsTerminal, secret: true, run: func(ctx context.Context, v *visitor, c call) error {
		if !v.arcade.rooms.Has(c.args[0]) {
			return room.ErrNoRoom
		}
		return v.runSession(ctx, func(ctx context.Context, s session.Config) error { return enter(s, ctx, c.args[0]) })
	}}
}

// preventIdleWhileOpen holds off the idle timeout while a room is open, as a watcher presses no keys. The
// room closes if its host is idle.
func (v *visitor) preventIdleWhileOpen(ctx context.Context, code string) {
	for v.arcade.rooms.Has(code) {
		v.session.Touch()
		select {
		case <-ctx.Done():
			return
		case <-time.After(v.arcade.config.Connections.Idle / 4):
		}
	}
}
