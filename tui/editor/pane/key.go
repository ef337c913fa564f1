package pane

import "tty8/tui/term"

// KeyName is [term.Key.Name].
func KeyName(key term.Key) string { return key.Name() }
