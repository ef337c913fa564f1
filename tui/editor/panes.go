package editor

import (
	"tty8/tui/editor/code"
	"tty8/tui/editor/layout"
	"tty8/tui/editor/pane"
	"tty8/tui/editor/run"
	"tty8/tui/editor/sprites"
	"tty8/tui/editor/tilemap"
	"tty8/tui/editor/tracker"
)

type paneSet [layout.Panes]pane.Pane

func newPanes(env pane.Env) paneSet {
	game, log := run.New(env)
	env.Profiler = game.(pane.Profiler)
	return paneSet{
		layout.Code: code.New(env), layout.Sprites: sprites.New(env), layout.Map: tilemap.New(env),
		layout.Sound: tracker.New(env), layout.Run: game, layout.Console: log,
	}
}

// New returns an editor of config.Work, which first offers any unsaved work from an earlier one.
func New(config Config) *Editor { return newEditor(config, newPanes) }
