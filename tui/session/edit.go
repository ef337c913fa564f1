package session

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/console/catalog"
	"tty8/tui/app"
	"tty8/tui/editor"
)

// Edit opens the named cart in the editor. It opens a copy of a cart that is not the person's own,
// and a new cart if none has the name.
func (c Config) Edit(ctx context.Context, name string) error {
	item, err := c.Catalog.Find(name)
	if errors.Is(err, fs.ErrNotExist) {
		return c.editFile(ctx, name)
	} else if err != nil {
		return err
	}
	return c.editItem(ctx, item)
}

func (c Config) editItem(ctx context.Context, item catalog.Item) error {
	if item.Section.Own {
		return c.editFile(ctx, filepath.Join(item.Section.Path, item.File))
	}
	cart, _, err := item.Open()
	if item.Owner == catalog.BundledOwner {
		cart, err = bundled.Copy(item.Name)
	}
	if err != nil {
		return err
	}
	return c.editCopy(ctx, cart)
}

func (c Config) editFile(ctx context.Context, path string) error {
	work, err := editor.Find(c.Editor.Workspace, path, "")
	if err != nil {
		return err
	}
	return c.RunEditor(ctx, work)
}

func (c Config) editCopy(ctx context.Context, cart *carts.Cart) error {
	work, err := editor.Untitled(c.Editor.Workspace, cart)
	if err != nil {
		return err
	}
	return c.RunEditor(ctx, work)
}

// RunEditor opens work in the editor, and returns when the person quits.
func (c Config) RunEditor(ctx context.Context, work editor.Work) (err error) {
	if c.AdmitEditor != nil {
		release, err := c.AdmitEditor()
		if err != nil {
			return errors.Join(err, work.File.Close())
		}
		defer release()
	}
	ctx, end := c.begin(ctx, Activity{Kind: Editing})
	defer end()
	if c.Online != nil {
		c.Online.Party.SetEditing(true)
		defer c.Online.Party.SetEditing(false)
	}
	e := c.Editor
	e.Work, e.Terminal, e.Settings = work, c.Terminal, c.Settings
	e.NewRunner, e.NewSound, e.Seed, e.Muted, e.Album = c.NewRunner, c.NewSound, c.Seed, c.Muted, c.Album
	view := editor.New(e)
	defer func() { err = errors.Join(err, view.Close()) }()
	return app.Run(ctx, c.Terminal, view)
}
