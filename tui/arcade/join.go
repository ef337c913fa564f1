package arcade

import (
	"context"
	"time"

	"tty8/tui/app"
	"tty8/tui/player"
	"tty8/tui/room"
)

// An entrance is [player.Join] or [player.Watch].
type entrance func(config player.Config, code string) (*player.Player, error)

func joinCommand() command {
	return visitCommand("join", "Be the next player in a friend's game", player.Join)
}

func watchCommand() command { return visitCommand("watch", "Watch a friend's game", player.Watch) }

func visitCommand(name, help string, enter entrance) command {
	return command{name: name, args: "CODE", help: help, terminal: needsTerminal, secret: true, run: func(ctx context.Context, v *visitor, c call) error {
		if !v.arcade.rooms.Has(c.args[0]) {
			return room.ErrNoRoom
		}
		return v.takeOver(ctx, func(ctx context.Context, s *screen) error { return s.visit(ctx, c.args[0], enter) })
	}}
}

func (s *screen) join(ctx context.Context, code string) error { return s.visit(ctx, code, player.Join) }

// visit shows someone else's game until the visitor leaves it.
func (s *screen) visit(ctx context.Context, code string, enter entrance) error {
	terminal := s.home.Terminal
	game, err := enter(player.Config{Terminal: terminal, Settings: s.home.Settings, Sound: s.home.NewSound(), Online: s.online}, code)
	if err != nil {
		return err
	}
	defer terminal.Screen.DisableMouse()
	defer game.Stage().Hide()
	defer game.Close() // whose error is the host's business
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	terminal.Go(func(context.Context) { s.stayWhileOpen(ctx, code) })
	return app.Run(ctx, terminal, game)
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
