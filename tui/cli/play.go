package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"tty8/carts"
	"tty8/carts/include"
	"tty8/carts/safefile"
	"tty8/carts/watch"
	"tty8/console"
	"tty8/console/identity"
	"tty8/console/media"
	"tty8/console/replay"
	"tty8/console/saves"
	"tty8/tui/app"
	"tty8/tui/player"
	"tty8/tui/term"
	"tty8/tui/widget"
)

type playFlags struct {
	cartFlags
	screen         screenFlags
	record, replay string
	force, watch   bool
}

func newPlayCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play CART",
		Short: "Play a cart in this terminal",
		Long: `Play a cart in this terminal. CART is a file, the name of a bundled cart, or - to
read one from a pipe.

Arrows or WASD move. Z, C or Space is button A; X or V is button B.
Enter opens the pause menu, Tab changes the display mode, and Ctrl+C quits.
Ctrl+S saves a screenshot, and Ctrl+G the last 10 seconds as a GIF.`,
		Args: asInUsage,
		RunE: func(cmd *cobra.Command, args []string) error { return play(cmd, args[0], flags) },
	}
	flags.register(cmd)
	flags.screen.register(cmd)
	cmd.Flags().BoolVar(&flags.watch, "watch", false, "restart the cart whenever its file is saved")
	cmd.Flags().StringVar(&flags.record, "record", "", "write the run to `FILE`, for --replay or run --input")
	cmd.Flags().StringVar(&flags.replay, "replay", "", "take the input from a recording or script in `FILE`")
	cmd.Flags().BoolVar(&flags.force, "force", false, "let --record replace a file")
	return cmd
}

func play(cmd *cobra.Command, name string, flags playFlags) (err error) {
	if flags.record != "" && (flags.watch || flags.replay != "") {
		return usagef("--record cannot be used with --watch or --replay")
	}
	if flags.watch && name == stdinName {
		return usagef("--watch needs a file, not standard input")
	}
	cart, machine, err := flags.load(name)
	if err != nil {
		return err
	}
	store := saves.Open(flags.dataDirOrDefault())
	defer func() { err = errors.Join(err, store.Close()) }()
	config := player.Config{
		Runner: console.New(machine),
		Cart:   cart,
		Seed:   func() int64 { return flags.seedOr(cmd, int64(rand.Int32())) },
		Muted:  flags.screen.mute,
		Album:  media.CurrentFolder(),
	}
	all, err := store.Load()
	if err != nil {
		return err
	}
	scope := identity.Resolve(cart, all, store)
	config.Saves, config.Store = scope.Saves, scope
	if err := flags.addReplay(cmd, &config); err != nil {
		return err
	}
	recorder, err := flags.addRecorder(sourcePath(name), &config)
	if err != nil {
		return err
	}
	var watcher *watch.Watcher
	if flags.watch {
		if _, err := os.Stat(name); err != nil {
			return usagef("--watch needs a file, and %s is a bundled cart", name)
		}
		if watcher, err = watch.File(name); err != nil {
			return err
		}
		defer watcher.Close()
	}

	var game *player.Player
	finishRecording := func() error { return nil }
	err = flags.screen.takeOver(cmd, func(ctx context.Context, d desk) error {
		config.Terminal, config.Settings, config.Sound = d.terminal, d.settings, d.speaker.NewTrack()
		game = player.New(config)
		d.terminal.Go(game.Run)
		if recorder != nil {
			finishRecording = recorder.Autosave(func(text []byte) error { return safefile.Write(flags.record, text) })
		}
		if watcher != nil {
			d.terminal.Go(func(ctx context.Context) {
				watchIncludes(watcher, config.Cart)
				watcher.Run(ctx, func() {
					cart, err := flags.reload(name, machine)
					if game.Reload(cart, err); cart != nil {
						watchIncludes(watcher, cart)
					}
				})
			})
		}
		return app.Run(ctx, d.terminal, game)
	})
	if errors.Is(err, term.ErrNotTerminal) {
		return fmt.Errorf(`%w: "tty8 run" runs a cart without one`, err)
	}
	if game == nil {
		return err
	}
	fault := game.Close()
	for _, line := range game.Log() {
		fmt.Fprintln(cmd.OutOrStdout(), widget.Printable(line))
	}
	return errors.Join(fault, err, finishRecording())
}

func (f *playFlags) addReplay(cmd *cobra.Command, config *player.Config) error {
	if f.replay == "" {
		return nil
	}
	script, err := readScript(f.replay)
	if err != nil {
		return err
	}
	replay := replay.NewReplay(config.Runner, script)
	replay.EndsWithRecording = true
	config.Runner, config.Store = replay, player.NoStore{}
	config.Seed = func() int64 { return f.seedOr(cmd, script.Seed) }
	return nil
}

// addRecorder returns nil if no recording was asked for. It finds any fault with the file now, rather
// than once the run is over.
func (f *playFlags) addRecorder(cartPath string, config *player.Config) (*replay.Recorder, error) {
	if f.record == "" {
		return nil, nil
	}
	if safefile.Same(cartPath, f.record) {
		return nil, fmt.Errorf("%s is the cart itself: record to another file", f.record)
	}
	if _, err := os.Stat(f.record); err == nil && !f.force {
		return nil, fmt.Errorf("%s exists: add --force to replace it", f.record)
	}
	recorder := replay.NewRecorder(config.Runner)
	config.Runner = recorder
	return recorder, safefile.Probe(f.record)
}

// reload reads a cart again, and returns it only if it can take the running one's place.
func (f *cartFlags) reload(path string, running *console.Machine) (*carts.Cart, error) {
	cart, machine, err := f.load(path)
	if err != nil {
		return nil, err
	}
	if machine.Name != running.Name {
		return nil, fmt.Errorf("%s is now for %s: quit and play it again", path, machine.Title)
	}
	return cart, console.Validate(machine, cart)
}

func watchIncludes(watcher *watch.Watcher, cart *carts.Cart) {
	for _, path := range include.Files(cart) {
		_ = watcher.Add(path) // if its folder is missing, the cart's error says so
	}
}
