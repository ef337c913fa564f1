package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"tty8/console"
	"tty8/console/media"
	"tty8/console/sandbox"
	"tty8/tui/config"
	"tty8/tui/session"
	"tty8/tui/speaker"
	"tty8/tui/term"
	"tty8/tui/video"
)

// screenFlags are the flags of every command that takes over the terminal.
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

// A localSession is a session at this machine's own terminal.
type localSession struct {
	session.Config
	speaker *speaker.Speaker
}

// runSession calls use with a session at the local terminal, and afterwards remembers any change of
// settings. The session has no carts, progress or editor until use adds them.
func (f *screenFlags) runSession(cmd *cobra.Command, use func(context.Context, localSession) error) error {
	remembered := config.TerminalFile{
		Path:     filepath.Join(xdg.StateHome, "tty8", "terminals.toml"),
		Terminal: strings.TrimSpace(os.Getenv("TERM") + " " + os.Getenv("TERM_PROGRAM")),
	}
	settings, err := f.settings(remembered)
	if err != nil {
		return err
	}
	before := *settings
	var useErr error
	err = term.RunLocal(cmd.Context(), cmd.OutOrStdout(), func(ctx context.Context, terminal *term.Terminal) error {
		terminal.SetColors(settings.Colors)
		sound := speaker.New()
		terminal.Go(sound.Run)
		useErr = use(ctx, localSession{speaker: sound, Config: session.Config{
			Terminal: terminal, Settings: settings, Muted: f.mute, Album: media.CurrentFolder(),
			NewRunner: func(m *console.Machine) console.Runner { return sandbox.New(m.Name) },
			NewSound:  func() console.SoundSink { return sound.NewTrack() },
		}})
		return useErr
	})
	err = session.EndError(err, useErr)
	if err := remembered.Save(&before, settings); err != nil {
		report(cmd.ErrOrStderr(), fmt.Errorf("the display mode and key timing were not remembered: %w", err))
	}
	return err
}

func (f *screenFlags) settings(remembered config.TerminalFile) (settings *config.Settings, err error) {
	settings = &config.Settings{}
	remembered.Load(settings)
	if f.display != "" {
		if settings.Display, err = video.ParseMode(f.display); err != nil {
			return nil, usageError{err}
		}
	}
	settings.Bindings, err = config.ReadBindings(filepath.Join(xdg.ConfigHome, "tty8", "config.toml"))
	return settings, err
}
