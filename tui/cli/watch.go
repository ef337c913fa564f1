package cli

import (
	"context"
	"fmt"
	"os"

	"tty8/carts"
	"tty8/carts/watch"
	"tty8/console"
	"tty8/tui/player"
)

// A cartWatcher reads a cart again whenever one of its files is saved.
type cartWatcher struct {
	*watch.Watcher
	flags   *cartFlags
	path    string
	machine *console.Machine
}

// watchCart starts to watch a cart, and returns a snapshot of it.
func (f *cartFlags) watchCart(path string, machine *console.Machine, cart *carts.Cart) (*cartWatcher, *carts.Cart, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, nil, usagef("--watch needs a file, and %s is a bundled cart", path)
	}
	files, err := watch.File(path)
	if err != nil {
		return nil, nil, err
	}
	w := &cartWatcher{files, f, path, machine}
	return w, w.snapshot(cart), nil
}

// follow gives the player each new version, or else says why there is none, until ctx ends. With rerun,
// each starts from its beginning.
func (w *cartWatcher) follow(ctx context.Context, p *player.Player, rerun bool) {
	w.Run(ctx, func() {
		cart, err := w.read()
		if err == nil && rerun {
			err = console.Validate(w.machine, cart)
		}
		switch {
		case err != nil:
			p.Reload(nil, err)
		case rerun || console.IsScript(w.machine, cart):
			p.Rerun(cart)
		default:
			p.Reload(cart, nil)
		}
	})
}

func (w *cartWatcher) read() (*carts.Cart, error) {
	cart, machine, err := w.flags.load(w.path)
	if err != nil {
		return nil, err
	}
	if machine.Name != w.machine.Name {
		return nil, fmt.Errorf("%s is now for %s: quit and play it again", w.path, machine.Title)
	}
	return w.snapshot(cart), nil
}

// snapshot watches a cart's files before it reads them, so that no save is missed.
func (w *cartWatcher) snapshot(cart *carts.Cart) *carts.Cart {
	for _, file := range console.DiskFiles(w.machine, cart) {
		_ = w.Add(file) // A folder that cannot be watched cannot be read, and the cart's error says so.
	}
	return console.Snapshot(w.machine, cart)
}
