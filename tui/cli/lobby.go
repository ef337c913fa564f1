package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"tty8/carts"
	"tty8/carts/safefile"
	"tty8/console/catalog"
	"tty8/tui/editor/storage"
	"tty8/tui/session"
	"tty8/tui/term"
)

// addLobby makes the lobby what a command does by itself.
func addLobby(cmd *cobra.Command, source fs.FS) {
	var folder string
	flags := editFlags{source: source}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return visit(cmd, folder, flags) }
	cmd.Flags().StringVar(&folder, "carts", "", "also list the carts in `DIR`")
	cmd.MarkFlagDirname("carts")
	flags.registerData(cmd)
	flags.screen.register(cmd)
}

func visit(cmd *cobra.Command, folder string, flags editFlags) error {
	shelves, err := localShelves(folder)
	if err != nil {
		return err
	}
	err = flags.runWithEditor(cmd, func(ctx context.Context, s session.Config) error {
		s.Shelves = shelves
		return s.Visit(ctx)
	})
	if errors.Is(err, term.ErrNotTerminal) {
		return fmt.Errorf(`%w: "tty8 --help" lists the commands that need none`, err)
	}
	return err
}

// localShelves returns the bundled games, the current folder, another if one is named, and the
// demos, which come last so that a small window still shows the person's own carts.
func localShelves(folder string) (catalog.Set, error) {
	own := func(label, path string) catalog.Shelf {
		near := func(file string) carts.Folder { return storage.Local{}.Near(filepath.Join(path, file)) }
		return catalog.Shelf{Folder: catalog.NewFolder(os.DirFS(path), "").Located(near), Label: label, Own: true, Path: path}
	}
	shelves := catalog.Set{{Folder: catalog.Bundled(), Label: "Bundled"}, own("This folder", "."), {Folder: catalog.Demos(), Label: "Demos"}, {Folder: catalog.Starters(), Label: "Starters"}}
	if folder == "" {
		return shelves, nil
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("--carts: there is no folder %s", folder)
	}
	if safefile.Same(folder, ".") {
		return shelves, nil
	}
	return slices.Insert(shelves, len(shelves)-1, own(filepath.Clean(folder), folder)), nil
}
