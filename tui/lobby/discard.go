package lobby

import "tty8/tui/widget"

// shortcutCommands returns the keys for a Continue row. Discarding takes two different keys, so that
// holding one down cannot do it.
func (l *Lobby) shortcutCommands(s *Shortcut) []widget.Button {
	resume := command("Enter", "continue", l.play)
	switch {
	case s.Discard == nil:
		return []widget.Button{resume}
	case l.discarding != s.ID:
		return []widget.Button{resume, command("X", "discard", func() { l.discarding = s.ID })}
	}
	discard := func() {
		l.warning = s.Discard()
		l.reload()
	}
	return []widget.Button{command("Y", "discard for good", discard), command("Esc", "keep", func() { l.discarding = "" })}
}
