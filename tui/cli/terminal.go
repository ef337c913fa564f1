package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"tty8/tui/config"
	"tty8/tui/speaker"
	"tty8/tui/term"
	"tty8/tui/video"
)

// screenFlags are those of every command that takes over the terminal.
type screenFlags struct {
	display string
	mute    bool
}

func (f *screenFlags) register(cmd *cobra.Command) {
	var modes []string
	for _, mode := range video.Modes() {
		modes = append(modes, mode.String())
	}
	cmd.Flags().StringVar(&f.display, "display", "", "show the picture as `MODE`: "+strings.Join(modes, ", "))
	cmd.Flags().BoolVar(&f.mute, "mute", false, "start with the sound off")
	cmd.RegisterFlagCompletionFunc("display", cobra.FixedCompletions(modes, cobra.ShellCompDirectiveNoFileComp))
}

// A desk is what a person at this machine has in front of them.
type desk struct {
	terminal *term.Terminal
	settings *config.Settings
	speaker  *speaker.Speaker
}

// takeOver calls use with the local terminal, and afterwards remembers any change of settings.
func (f *screenFlags) takeOver(cmd *cobra.Command, use func(context.Context, desk) error) error {
	memory := config.Memory{
		Path:     filepath.Join(xdg.StateHome, "tty8", "terminals.toml"),
		Terminal: strings.TrimSpace(os.Getenv("TERM") + " " + os.Getenv("TERM_PROGRAM")),
	}
	settings, err := f.settings(memory)
	if err != nil {
		return err
	}
	before := *settings
	err = term.RunLocal(cmd.Context(), cmd.OutOrStdout(), func(ctx context.Context, terminal *term.Terminal) error {
		sound := speaker.New()
		terminal.Go(sound.Run)
		return use(ctx, desk{terminal, settings, sound})
	})
	if err := memory.Remember(&before, settings); err != nil {
		report(cmd.ErrOrStderr(), fmt.Errorf("the display mode and key timing were not remembered: %w", err))
	}
	return err
}

func (f *screenFlags) settings(memory config.Memory) (settings *config.Settings, err error) {
	settings = &config.Settings{}
	memory.Recall(settings)
	if f.display != "" {
		if settings.Display, err = video.ParseMode(f.display); err != nil {
			return nil, usageError{err}
		}
	}
	settings.Bindings, err = config.ReadBindings(filepath.Join(xdg.ConfigHome, "tty8", "config.toml"))
	return settings, err
}
