package arcade

import (
	"context"
	"strings"

	"tty8/tui/arcade/audio"
	"tty8/tui/arcade/sshd"
	"tty8/tui/editor/pane"
	"tty8/tui/player"
)

func streamAudio(ctx context.Context, v *visitor, c call) error {
	answers := func() bool { return v.session.Ping(v.arcade.config.Connections.Silence) }
	return v.arcade.feeds.Stream(ctx, c.args[0], audio.Confirmed(listener{v.session}, answers))
}

// A listener writes sound to an SSH session. The idle timeout runs only while a write is blocked,
// because a stream may be silent for long, and it ends anyway with the session that it belongs to.
type listener struct{ session *sshd.Session }

func (l listener) Write(sound []byte) (int, error) {
	l.session.Touch()
	defer l.session.NeverIdle()
	return l.session.Write(sound)
}

// offerSound lets someone in the editor copy a shell command that plays their sound.
func offerSound(env pane.Env, online *player.Online) {
	var choices []pane.Choice
	for _, command := range online.SoundCommands() {
		_, program, _ := strings.Cut(command, "| ")
		choices = append(choices, pane.Choice{Label: program, Do: func() {
			env.Copy(command)
			env.Say("Paste into another terminal: " + command)
		}})
	}
	env.Choose("Play the sound with", choices)
}
