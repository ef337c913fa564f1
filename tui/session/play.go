package session

import (
	"context"
	"errors"

	"tty8/carts"
	"tty8/console"
	"tty8/console/catalog"
	"tty8/console/identity"
	"tty8/console/room"
	"tty8/console/suspend"
	"tty8/tui/app"
	"tty8/tui/player"
)

// Play plays the named cart.
func (c Config) Play(ctx context.Context, name string) error {
	item, err := c.Catalog.Search(name)
	if err != nil {
		return err
	}
	return c.playItem(ctx, item)
}

func (c Config) playItem(ctx context.Context, item catalog.Item) error {
	cart, machine, err := item.Open()
	if err != nil {
		return err
	}
	c.History.NotePlayed(item) // A failure must not keep anyone from playing.
	ref := listedCart(item, cart)
	return c.host(ctx, cart, machine, ref, c.NewJournal(ref))
}

// host runs a cart in a new room. The journal may be nil, or hold a run to continue.
func (c Config) host(ctx context.Context, cart *carts.Cart, machine *console.Machine, ref suspend.Cart, journal *suspend.Journal) error {
	progress := c.Progress(ref.Owner)
	game, err := LoadGame(cart, progress)
	if err != nil {
		journal.Close()
		return err
	}
	ctx, end := c.begin(ctx, playing(ref))
	defer end()
	Keep(&game, journal, progress)
	return c.Host(ctx, c.NewPlayer(game, c.scoredRunner(ref, cart, machine)))
}

// LoadGame returns a room's config for a cart, with the cart's own saves from a person's progress.
func LoadGame(cart *carts.Cart, progress console.SaveStore) (room.Config, error) {
	all, err := progress.Load()
	if err != nil {
		return room.Config{}, err
	}
	scope := identity.Resolve(cart, all, progress)
	return room.Config{Cart: cart, Saves: scope.Saves, Store: scope}, nil
}

// NewPlayer returns the host of a new room, in which runner runs a game. Pass it to [Config.RunPlayer].
func (c Config) NewPlayer(game room.Config, runner console.Runner) *player.Player {
	game.Runner, game.Seed = runner, c.Seed
	return player.New(c.playerConfig(), game)
}

func (c Config) playerConfig() player.Config {
	return player.Config{Terminal: c.Terminal, Settings: c.Settings, Sound: c.NewSound(), Muted: c.Muted, Album: c.Album, Online: c.Online}
}

// RunPlayer shows view, which is p or wraps it, until the person leaves. It then closes p, and
// returns any error that stopped the cart.
func (c Config) RunPlayer(ctx context.Context, p *player.Player, view app.View) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(p.Lost(), func() { cancel(context.Cause(p.Lost())) })()
	defer func() {
		if c.Terminal.Ended() {
			p.Disconnect()
		}
		err = errors.Join(p.Close(), err)
		c.reportScore(p)
		p.Stage().Hide()
		c.Terminal.Screen.DisableMouse()
	}()
	c.startRoom(p)
	return app.Run(ctx, c.Terminal, view)
}
