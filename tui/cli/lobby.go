package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"tty8/carts"
	"tty8/carts/safefile"
	"tty8/console/catalog"
	"tty8/tui/editor/storage"
	"tty8/tui/session"
	"tty8/tui/term"
)

// addLobby makes cmd open the lobby when it is given no subcommand.
func addLobby(cmd *cobra.Command, source fs.FS) {
	var folder string
	flags := editFlags{source: source}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return runLobby(cmd, folder, flags) }
	cmd.Flags().StringVar(&folder, "carts", "", "also list the carts in `DIR`")
	cmd.MarkFlagDirname("carts")
	flags.registerData(cmd)
	flags.screen.register(cmd)
}

func runLobby(cmd *cobra.Command, folder string, flags editFlags) error {
	set, err := localCatalog(folder)
	if err != nil {
		return err
	}
	err = flags.runWithEditor(cmd, func(ctx context.Context, s session.Config) error {
		s.Catalog, s.History = set, catalog.History{Path: filepath.Join(flags.dataDirOrDefault(), "lobby.json")}
		return s.RunLobby(ctx)
	})
	if errors.Is(err, term.ErrNotTerminal) {
		return fmt.Errorf(`%w: "tty8 --help" lists the commands that need none`, err)
	}
	return err
}

// localCatalog returns the bundled games, the current folder, another if one is named, and the
// demos, which come last so that a small window still shows the person's own carts.
func localCatalog(folder string) (catalog.Catalog, error) {
	set := catalog.Catalog{{Folder: catalog.Bundled(), Label: "Bundled"}, ownSection("This folder", "."), {Folder: catalog.Demos(), Label: "Demos"}, {Folder: catalog.Starters(), Label: "Starters"}}
	if folder == "" {
		return set, nil
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("--carts: there is no folder %s", folder)
	}
	if safefile.Same(folder, ".") {
		return set, nil
	}
	return slices.Insert(set, len(set)-1, ownSection(filepath.Clean(folder), folder)), nil
}

// ownSection returns a folder on this machine, with an index in the person's cache.
func ownSection(label, path string) catalog.Section {
	whole, _ := filepath.Abs(path)
	near := func(file string) carts.Folder { return storage.Local{}.Near(filepath.Join(path, file)) }
	index := filepath.Join(xdg.CacheHome, "tty8", "index", fmt.Sprintf("%.8x", sha256.Sum256([]byte(whole))))
	folder := catalog.NewFolder(os.DirFS(path), "").WithLocator(near).WithIndex(index, nil)
	return catalog.Section{Folder: folder, Label: label, Own: true, Path: path, ID: filepath.ToSlash(whole)}
}
