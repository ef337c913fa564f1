package run

import (
	"fmt"
	"strings"

	"tty8/console"
	"tty8/console/debugger"
)

// cannotResume reports whether there is no game, or only one that failed as it started.
func cannotResume(status debugger.Status) bool {
	return status.Phase == debugger.Stopped || status.Phase == debugger.Failed && !status.Started
}

func (g *gamePane) reload() {
	before := g.debugger.Status()
	if cannotResume(before) {
		g.run()
		g.env.Say("There was no game to reload into, so it has been started")
		return
	}
	run, edited := g.runs, newSource(g.env.Doc)
	g.reloading = append(g.reloading, edited)
	g.debugger.Reload(console.RevisionOf(g.env.Doc.Cart()), func(stale []string, err error) {
		g.post(run, func() { g.onReloaded(edited, stale, err, before.Phase == debugger.Failed) })
	})
}

func (g *gamePane) onReloaded(edited *source, stale []string, err error, hadFailed bool) {
	for len(g.reloading) > 0 && g.reloading[0] != edited { // they were cancelled with a replay
		g.reloading = g.reloading[1:]
	}
	g.reloading = g.reloading[1:]
	if err != nil {
		g.onReloadFailed(edited, err)
		return
	}
	message := "Reloaded"
	if edited.sameCode(g.running) {
		message = "Reloaded, though the code has not changed"
	}
	g.running, g.lastError, g.animations = edited, nil, g.readAnimations()
	if hadFailed {
		message += "; the game goes on"
		g.debugger.Resume()
		g.focus()
	}
	if len(stale) > 0 {
		message += fmt.Sprintf(". Until %s, these keep their old code: %s", keyRun, strings.Join(stale, ", "))
	}
	g.env.Say(message)
}

func (g *gamePane) onReloadFailed(edited *source, err error) {
	fault := g.faultOf(err)
	g.lastError = &codeError{fault, edited}
	what := "Not reloaded"
	if len(fault.Trace) > 0 { // a definition failed, after the functions had taken their new code
		g.running, what = edited, "Reloaded in part"
	}
	g.warnOfError(what)
}
