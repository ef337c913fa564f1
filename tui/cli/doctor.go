package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tty8/console"
	"tty8/console/machines"
	"tty8/tui/app"
	"tty8/tui/doctor"
	"tty8/tui/player"
	"tty8/tui/term"
)

func newDoctorCommand() *cobra.Command {
	var flags screenFlags
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Show what this terminal can do, and test keys and sound",
		Long: `Show what this terminal can do, beside a test card and a list of the keys that
arrive. Buttons A and B play sounds. The findings are printed when you quit.`,
		Args: asInUsage,
		RunE: func(cmd *cobra.Command, _ []string) error { return examine(cmd, flags) },
	}
	flags.register(cmd)
	return cmd
}

func examine(cmd *cobra.Command, flags screenFlags) error {
	cart := doctor.TestCard()
	machine, err := machines.For(cart)
	if err != nil {
		return err
	}
	var findings string
	err = flags.takeOver(cmd, func(ctx context.Context, d desk) error {
		card := player.New(player.Config{
			Terminal: d.terminal, Settings: d.settings, Sound: d.speaker.NewTrack(), Muted: flags.mute,
			Runner: console.New(machine), Cart: cart, Seed: func() int64 { return 0 }, Store: player.NoStore{},
		})
		d.terminal.Go(card.Run)
		view := doctor.New(card, d.terminal, d.speaker.Device)
		err := app.Run(ctx, d.terminal, view)
		findings = view.Report()
		return errors.Join(err, card.Close())
	})
	if errors.Is(err, term.ErrNotTerminal) {
		return fmt.Errorf("%w, so there is none to examine", err)
	}
	fmt.Fprint(cmd.OutOrStdout(), findings)
	return err
}
