package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"tty8/console"
	"tty8/console/saves"
	"tty8/console/suspend"
	"tty8/tui/session"
	"tty8/tui/widget"
)

func newResumeCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "resume [CART]",
		Short: "Continue a suspended or interrupted game",
		Long: `Continue your last unfinished game, or the last one of CART. A game is kept when you
choose Suspend in its pause menu, and when its terminal is closed.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return resume(cmd, append(args, "")[0], flags) },
	}
	flags.registerData(cmd)
	flags.screen.register(cmd)
	return cmd
}

func resume(cmd *cobra.Command, name string, flags playFlags) error {
	games, progress := suspend.Local(flags.dataDirOrDefault()), saves.Open(flags.dataDirOrDefault())
	if _, err := (session.Config{Games: games}).FindUnfinished(name); err != nil {
		return err
	}
	defer flags.mentionUnfinished(cmd, time.Now())
	err := flags.screen.runSession(cmd, func(ctx context.Context, s localSession) error {
		s.Seed = session.RandomSeed
		s.playInProcess(games, progress)
		return s.Resume(ctx, name)
	})
	return errors.Join(err, progress.Flush())
}

// playInProcess sets a session up for games alone, which need no child process.
func (s *localSession) playInProcess(games *suspend.Store, progress *saves.Store) {
	s.Games = games
	s.Progress = func(string) *saves.Store { return progress }
	s.NewRunner = func(m *console.Machine) console.Runner { return console.New(m) }
}

// mentionUnfinished says how to continue a game that has been stopped since a time.
func (f *cartFlags) mentionUnfinished(cmd *cobra.Command, since time.Time) {
	game, ok := suspend.Local(f.dataDirOrDefault()).StoppedSince(since)
	if !ok {
		return
	}
	command := "tty8 resume"
	if f.dataDir != "" {
		command += ", with the same --data"
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Your game of %s is kept. To continue it: %s\n", widget.Printable(game.Cart.Title), command)
}
