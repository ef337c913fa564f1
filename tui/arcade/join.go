package arcade

import (
	"context"

	"tty8/console/notify"
	"tty8/console/party"
	"tty8/console/room"
	"tty8/tui/session"
)

// enterRoom returns a command that joins or watches the party with a code.
func enterRoom(enter func(session.Config, context.Context, string) error) func(context.Context, *visitor, call) error {
	return func(ctx context.Context, v *visitor, c call) error {
		if !v.arcade.parties.Has(c.args[0]) {
			return party.ErrNoParty
		}
		return v.runSession(ctx, func(ctx context.Context, s session.Config) error { return enter(s, ctx, c.args[0]) })
	}
}

// preventIdleWhileOpen holds off the idle timeout while a room is open, as a watcher presses no keys. A
// room whose host has gone idle gives no such cover.
func (v *visitor) preventIdleWhileOpen(ctx context.Context, r *room.Room) {
	for awake := true; awake && !r.State().Closed; awake = notify.Sleep(ctx, v.arcade.config.Connections.Idle/4) {
		if !r.State().Away[0] {
			v.touch()
		}
	}
}
