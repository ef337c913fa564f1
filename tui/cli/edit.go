package cli

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"tty8/carts/watch"
	"tty8/console/saves"
	"tty8/console/suspend"
	"tty8/tui/editor"
	"tty8/tui/editor/storage"
	"tty8/tui/session"
)

type editFlags struct {
	cartFlags
	screen screenFlags
	source fs.FS
}

func newEditCommand(source fs.FS) *cobra.Command {
	flags := editFlags{source: source}
	cmd := &cobra.Command{
		Use:   "edit [FILE]",
		Short: "Make a cart: code, sprites, map and sound beside the running game",
		Long: `Edit a cart in this terminal. A FILE that does not exist is a new, blank cart.
The name of a bundled cart opens a copy of it.

Ctrl+R runs, Ctrl+S saves, Ctrl+Q quits, and Ctrl+T lists everything else.`,
		Args: checkArgs,
		RunE: func(cmd *cobra.Command, args []string) error { return edit(cmd, cmp.Or(args...), flags) },
	}
	flags.register(cmd)
	flags.screen.register(cmd)
	return cmd
}

func edit(cmd *cobra.Command, name string, flags editFlags) error {
	if err := flags.checkMachine(); err != nil {
		return err
	}
	work, err := editor.Find(localWorkspace(), name, flags.machine)
	if err != nil {
		return err
	}
	return flags.runWithEditor(cmd, func(ctx context.Context, s session.Config) error { return s.RunEditor(ctx, work) })
}

func localWorkspace() storage.Workspace {
	return storage.Workspace{Files: storage.Local{}, RecoveryDir: filepath.Join(xdg.StateHome, "tty8", "recovery")}
}

// runWithEditor calls use with a local session that has an editor and saved progress.
func (f *editFlags) runWithEditor(cmd *cobra.Command, use func(context.Context, session.Config) error) error {
	progress := saves.Open(f.dataDirOrDefault())
	err := f.screen.runSession(cmd, func(ctx context.Context, s localSession) error {
		s.Seed = func() int64 { return f.seedOr(cmd, session.RandomSeed()) }
		s.Progress = func(string) *saves.Store { return progress } // the same as for "tty8 play"
		s.Games = suspend.Local(f.dataDirOrDefault())
		s.Editor = editor.Config{
			Workspace: localWorkspace(), Progress: progress, Watch: watchFiles, Suspend: s.Terminal.Suspend,
			External: externalEditor{ctx, s.Terminal},
			Exports:  editor.Exports{WebSource: f.source},
		}
		return use(ctx, s.Config)
	})
	return errors.Join(err, progress.Flush())
}

func watchFiles(ctx context.Context, paths []string, saved func()) error {
	watcher, err := watch.File(paths[0])
	if err != nil {
		return err
	}
	defer watcher.Close()
	for _, path := range paths[1:] {
		_ = watcher.Add(path) // A folder that cannot be watched cannot be read, and the Code pane says so.
	}
	watcher.Run(ctx, saved)
	return nil
}
