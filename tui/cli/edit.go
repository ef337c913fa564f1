package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"tty8/carts/watch"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/media"
	"tty8/console/sandbox"
	"tty8/console/saves"
	"tty8/tui/app"
	"tty8/tui/editor"
	"tty8/tui/editor/storage"
	"tty8/tui/term"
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
		Args: asInUsage,
		RunE: func(cmd *cobra.Command, args []string) error { return edit(cmd, cmp.Or(args...), flags) },
	}
	flags.register(cmd)
	flags.screen.register(cmd)
	return cmd
}

func edit(cmd *cobra.Command, name string, flags editFlags) (err error) {
	if _, err := machines.Named(flags.machine); err != nil && flags.machine != "" {
		return usageError{err}
	}
	work, err := editor.Find(localStore(), name, flags.machine)
	if err != nil {
		return err
	}
	progress := saves.Open(flags.dataDirOrDefault())
	var closing error // kept apart, as a signal would take its place in takeOver's
	err = flags.screen.takeOver(cmd, func(ctx context.Context, d desk) error {
		config := flags.editorConfig(ctx, cmd, d, progress)
		config.Work = work
		view := editor.New(config)
		defer func() { closing = view.Close() }()
		return app.Run(ctx, d.terminal, view)
	})
	return errors.Join(err, closing, progress.Close())
}

func localStore() storage.Store {
	return storage.Store{Files: storage.Local{}, RecoveryDir: filepath.Join(xdg.StateHome, "tty8", "recovery")}
}

// editorConfig returns all that an editor on this machine needs, but its work.
func (f *editFlags) editorConfig(ctx context.Context, cmd *cobra.Command, d desk, progress *saves.Store) editor.Config {
	return editor.Config{
		Store: localStore(), Progress: progress, Album: media.CurrentFolder(),
		Terminal: d.terminal, Settings: d.settings, Muted: f.screen.mute,
		NewRunner:   func(m *console.Machine) console.Runner { return sandbox.New(m.Name) },
		NewSound:    func() console.SoundSink { return d.speaker.NewTrack() },
		Seed:        func() int64 { return f.seedOr(cmd, int64(rand.Int32())) },
		Watch:       watchFile,
		EditOutside: func(code string) (string, error) { return editOutside(ctx, d.terminal, code) },
		Exports:     editor.Exports{WebSource: f.source},
		Suspend:     d.terminal.Suspend,
	}
}

func watchFile(ctx context.Context, path string, saved func()) error {
	watcher, err := watch.File(path)
	if err != nil {
		return err
	}
	defer watcher.Close()
	watcher.Run(ctx, saved)
	return nil
}

// editOutside lends the terminal to the person's own editor, with the code in a temporary file.
func editOutside(ctx context.Context, terminal *term.Terminal, code string) (string, error) {
	folder, err := os.MkdirTemp("", "tty8-")
	if err != nil {
		return code, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "code.lua")
	if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
		return code, err
	}
	command := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")), "vi")
	cmd := editorCommand(ctx, command, path)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // so that it restores the terminal
	cmd.WaitDelay = time.Second
	if terminal.Lend(func() { err = cmd.Run() }); err != nil {
		err = fmt.Errorf("$EDITOR (%s): %w", command, err)
	}
	edited, readErr := os.ReadFile(path)
	if readErr != nil {
		return code, errors.Join(err, readErr)
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(edited), "\ufeff"), "\r\n", "\n"), err
}
