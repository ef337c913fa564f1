package session

import (
	"context"
	"errors"

	"tty8/console/catalog"
	"tty8/console/identity"
	"tty8/tui/app"
	"tty8/tui/player"
)

// Play plays the cart with a name, without the lobby.
func (c Config) Play(ctx context.Context, name string) error {
	item, err := c.Shelves.Find(name)
	if err != nil {
		return err
	}
	return c.play(ctx, item)
}

// Join takes the next seat in the game that has a code. The config must be Online.
func (c Config) Join(ctx context.Context, code string) error { return c.enter(ctx, code, player.Join) }

// Watch is Join for someone who only watches.
func (c Config) Watch(ctx context.Context, code string) error {
	return c.enter(ctx, code, player.Watch)
}

func (c Config) enter(ctx context.Context, code string, admit func(player.Config, string) (*player.Player, error)) error {
	game, err := admit(c.playerConfig(), code)
	if err != nil {
		return err
	}
	if c.WhileVisiting != nil {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		c.Terminal.Go(func(context.Context) { c.WhileVisiting(ctx, code) })
	}
	return c.show(ctx, game)
}

func (c Config) play(ctx context.Context, item catalog.Item) error {
	cart, machine, err := item.Open()
	if err != nil {
		return err
	}
	config, progress := c.playerConfig(), c.Progress(item.Owner)
	all, err := progress.Load()
	if err != nil {
		return err
	}
	scope := identity.Resolve(cart, all, progress)
	config.Saves, config.Store = scope.Saves, scope
	config.Runner, config.Cart, config.Seed = c.NewRunner(machine), cart, c.Seed
	return c.show(ctx, player.New(config))
}

func (c Config) playerConfig() player.Config {
	return player.Config{Terminal: c.Terminal, Settings: c.Settings, Sound: c.NewSound(), Muted: c.Muted, Album: c.Album, Online: c.Online}
}

// show runs a game until the person leaves it, and returns the error that it ended in, if any.
func (c Config) show(ctx context.Context, game *player.Player) (err error) {
	defer func() {
		err = errors.Join(game.Close(), err)
		game.Stage().Hide()
		c.Terminal.Screen.DisableMouse()
	}()
	c.Terminal.Go(game.Run)
	return app.Run(ctx, c.Terminal, game)
}
