// Package home is one person's whole visit: from the lobby to a game or the editor, and back.
//
// It is the same on this machine and over SSH. All that differs is given in a [Config].
package home

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/console"
	"tty8/tui/app"
	"tty8/tui/config"
	"tty8/tui/editor"
	"tty8/tui/editor/pane"
	"tty8/tui/lobby"
	"tty8/tui/player"
	"tty8/tui/shelf"
	"tty8/tui/term"
)

// Config is all that a visit needs.
type Config struct {
	Terminal *term.Terminal
	Settings *config.Settings
	Shelves  shelf.Set

	// NewRunner returns a runner whose Close may be called from any goroutine, and ends any request.
	NewRunner func(*console.Machine) console.Runner
	// Progress returns the person's saves for the carts of a [shelf.Entry]'s Owner.
	// It may be called from any goroutine, and often.
	Progress func(owner string) pane.Progress
	NewSound func() player.Sound
	Seed     func() int64
	Muted    bool

	// Editor gives the editor its Store and Progress, and any of the fields that may be nil.
	// The rest are filled in from those above.
	Editor editor.Config

	// The rest may be left out.

	// Notice is a line that the lobby always shows.
	Notice string
	// NewPreviewRunner takes NewRunner's place for the lobby's previews.
	NewPreviewRunner func(*console.Machine) console.Runner
	// Host plays a game in [PlayAlone]'s place, so that others can join it.
	Host func(context.Context, player.Config) error
	// Join shows the game that a code leads to, until the person leaves it.
	Join func(ctx context.Context, code string) error
}

// Visit shows the lobby, and whatever is chosen there, until the person quits or ctx ends.
// What goes wrong on the way is shown in the lobby.
func (c Config) Visit(ctx context.Context) error {
	hall := lobby.New(c.lobbyConfig())
	sounds := &soundPool{newSound: c.NewSound}
	c.NewSound = sounds.lend
	for {
		choice, err := hall.Choose(ctx)
		if err != nil || choice.Action == lobby.Quit {
			return err
		}
		if err = c.follow(ctx, choice); ctx.Err() != nil {
			return err
		}
		hall.Warn(err)
		sounds.takeBack()
		c.Shelves.Refresh()
	}
}

func (c Config) lobbyConfig() lobby.Config {
	if c.NewPreviewRunner != nil {
		c.NewRunner = c.NewPreviewRunner
	}
	return lobby.Config{
		Terminal: c.Terminal, Settings: c.Settings, Shelves: c.Shelves, NewRunner: c.NewRunner, Seed: c.Seed,
		Saves:  func(owner string) (map[string]console.Save, error) { return c.Progress(owner).Load() },
		Notice: c.Notice, CanJoin: c.Join != nil, Suspend: c.Editor.Suspend,
	}
}

func (c Config) follow(ctx context.Context, choice lobby.Choice) error {
	switch choice.Action {
	case lobby.Play:
		return c.play(ctx, choice.Item)
	case lobby.Edit:
		return c.editItem(ctx, choice.Item)
	case lobby.Create:
		cart, err := bundled.Starter(choice.Text)
		if err != nil {
			return err
		}
		return c.editCopy(ctx, cart)
	default:
		return c.Join(ctx, choice.Text)
	}
}

// Play plays the cart with a name, without the lobby.
func (c Config) Play(ctx context.Context, name string) error {
	item, err := c.Shelves.Find(name)
	if err != nil {
		return err
	}
	return c.play(ctx, item)
}

// Edit edits the cart with a name, without the lobby: a copy, if it is not the person's own,
// and a new one if there is none.
func (c Config) Edit(ctx context.Context, name string) error {
	item, err := c.Shelves.Find(name)
	if errors.Is(err, fs.ErrNotExist) {
		return c.editFile(ctx, name)
	} else if err != nil {
		return err
	}
	return c.editItem(ctx, item)
}

func (c Config) editItem(ctx context.Context, item shelf.Item) error {
	if item.Shelf.Own {
		return c.editFile(ctx, filepath.Join(item.Shelf.Path, item.File))
	}
	cart, _, err := item.Open()
	if err != nil {
		return err
	}
	return c.editCopy(ctx, cart)
}

func (c Config) editFile(ctx context.Context, path string) error {
	work, err := editor.Find(c.Editor.Store, path, "")
	if err != nil {
		return err
	}
	return c.edit(ctx, work)
}

func (c Config) editCopy(ctx context.Context, cart *carts.Cart) error {
	work, err := editor.Untitled(c.Editor.Store, cart)
	if err != nil {
		return err
	}
	return c.edit(ctx, work)
}

func (c Config) edit(ctx context.Context, work editor.Work) (err error) {
	e := c.Editor
	e.Work, e.Terminal, e.Settings = work, c.Terminal, c.Settings
	e.NewRunner, e.NewSound, e.Seed, e.Muted = c.NewRunner, c.NewSound, c.Seed, c.Muted
	view := editor.New(e)
	defer func() { err = errors.Join(err, view.Close()) }()
	return app.Run(ctx, c.Terminal, view)
}

func (c Config) play(ctx context.Context, item shelf.Item) error {
	cart, machine, err := item.Open()
	if err != nil {
		return err
	}
	progress := c.Progress(item.Owner)
	saves, err := progress.Load()
	if err != nil {
		return err
	}
	game := player.Config{
		Terminal: c.Terminal, Settings: c.Settings, Runner: c.NewRunner(machine), Cart: cart,
		Seed: c.Seed, Saves: saves, Store: progress, Sound: c.NewSound(), Muted: c.Muted,
	}
	if c.Host != nil {
		return c.Host(ctx, game)
	}
	return PlayAlone(ctx, game)
}

// PlayAlone shows a game until the person leaves it, and returns the error that it ended in, if any.
func PlayAlone(ctx context.Context, config player.Config) error {
	game := player.New(config)
	config.Terminal.Go(game.Run)
	err := app.Run(ctx, config.Terminal, game)
	fault := game.Close()
	config.Runner.Close() // or a cart in an endless loop would run on
	game.Stage().Hide()
	config.Terminal.Screen.DisableMouse()
	return errors.Join(fault, err)
}
