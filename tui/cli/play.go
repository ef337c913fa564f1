package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"tty8/console"
	"tty8/console/saves"
	"tty8/tui/app"
	"tty8/tui/player"
	"tty8/tui/speaker"
	"tty8/tui/term"
	"tty8/tui/widget"
)

type playFlags struct {
	cartFlags
	mute bool
}

func newPlayCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play CART",
		Short: "Play a cart in this terminal",
		Long: `Play a cart in this terminal. CART is a file, or the name of a bundled cart.

Arrows or WASD move. Z, C or Space is button A; X or V is button B.
Enter opens the pause menu, and Ctrl+C quits.`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return play(cmd, args[0], flags) },
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&flags.mute, "mute", false, "start with the sound off")
	return cmd
}

func play(cmd *cobra.Command, name string, flags playFlags) (err error) {
	cart, machine, err := flags.load(name)
	if err != nil {
		return err
	}
	store := saves.Open(flags.dataDirOrDefault())
	defer func() { err = errors.Join(err, store.Close()) }()
	progress, err := store.Load()
	if err != nil {
		return err
	}

	sound := speaker.New()
	game := player.New(player.Config{
		Runner: console.New(machine),
		Cart:   cart,
		Seed:   func() int64 { return flags.seedOr(cmd, int64(rand.Int32())) },
		Saves:  progress,
		Store:  store,
		Sound:  sound.NewTrack(),
		Muted:  flags.mute,
	})
	err = term.RunLocal(cmd.Context(), cmd.OutOrStdout(), func(ctx context.Context, terminal *term.Terminal) error {
		terminal.Go(sound.Run)
		terminal.Go(game.Run)
		return app.Run(ctx, terminal, game)
	})
	if errors.Is(err, term.ErrNotTerminal) {
		return fmt.Errorf(`%w: "tty8 run" runs a cart without one`, err)
	}
	fault := game.Close()
	for _, line := range game.Log() {
		fmt.Fprintln(cmd.OutOrStdout(), widget.Printable(line))
	}
	return errors.Join(fault, err)
}
