package run

// This file shows the profiler's results, in lists and beside the code.

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"tty8/console"
	"tty8/lua"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
)

const keyProfiler = "Shift+F5"

func (g *gamePane) profileActions() []pane.Action {
	return []pane.Action{
		{Name: "Profiler on or off", Keys: []string{keyProfiler}, Global: true, Do: g.toggleProfiler},
		{Name: "Profile: the costliest functions…", Keys: []string{"Ctrl+F5"}, Global: true, Do: g.listFunctions},
		{Name: "Profile: the costliest lines…", Global: true, Do: g.listLines},
	}
}

func (g *gamePane) toggleProfiler() {
	on := g.debugger.Profile() == nil
	g.debugger.SetProfiling(on)
	if on {
		g.env.Say("Profiling: play a while, and the costs appear beside the code")
	} else {
		g.env.Say("The profiler is off")
	}
}

// profiledCode returns the code that the profile is of, or nil if nothing has run.
func (g *gamePane) profiledCode() *source { return cmp.Or(g.running, g.lastRun) }

// LineCosts implements [pane.Profiler].
func (g *gamePane) LineCosts(shown *document.Source) map[int]pane.LineCost {
	profile, code := g.debugger.Profile(), g.profiledCode()
	if profile == nil {
		return nil
	}
	costs, all := map[int]pane.LineCost{}, profile.Time()
	if code == nil {
		return costs
	}
	add := func(sites console.Costs, ofFunction bool) {
		for site, cost := range sites {
			place, found := code.find(site.File, site.Line)
			share := float64(cost.Total) / float64(all)
			if found && place.Path == shown.Path() && share >= costs[place.Pos.Line].Share {
				costs[place.Pos.Line] = pane.LineCost{Share: share, OfFunction: ofFunction}
			}
		}
	}
	add(profile.Lines, false)
	add(profile.Functions, true)
	return costs
}

func (g *gamePane) listFunctions() {
	if profile := g.requireProfile(); profile != nil {
		g.listCosts("Functions", profile, profile.Functions, console.FunctionName)
	}
}

func (g *gamePane) listLines() {
	if profile := g.requireProfile(); profile != nil {
		g.listCosts("Lines", profile, profile.Lines, g.profiledCode().lineText)
	}
}

// requireProfile returns the profile if it has anything to show, and otherwise starts the profiler.
func (g *gamePane) requireProfile() *console.Profile {
	switch profile := g.debugger.Profile(); {
	case profile == nil:
		g.toggleProfiler()
	case profile.Time() == 0 || g.profiledCode() == nil:
		g.env.Say("Nothing has been measured yet: play the cart for a while")
	default:
		return profile
	}
	return nil
}

// listCosts offers sites to go to, the one with the most time of its own first.
func (g *gamePane) listCosts(title string, profile *console.Profile, costs console.Costs, label func(lua.Site) string) {
	const maxChoices = 200
	code, all := g.profiledCode(), profile.Time()
	percent := func(d time.Duration) float64 { return 100 * float64(d) / float64(all) }
	var choices []pane.Choice
	for _, site := range costs.Ranked()[:min(len(costs), maxChoices)] {
		where := filepath.Base(site.File)
		if site.Line > 0 {
			where += fmt.Sprint(":", site.Line)
		}
		choices = append(choices, pane.Choice{
			Label:  fmt.Sprintf("%5.1f%% %5.1f%%  %s", percent(costs[site].Self), percent(costs[site].Total), label(site)),
			Detail: where,
			Do:     func() { g.showSite(code, site) },
		})
	}
	perTick := float64(all) / float64(time.Millisecond) / float64(max(profile.Ticks, 1))
	g.env.Choose(fmt.Sprintf("%s: own and total shares of %.2f ms a tick", title, perTick), choices)
}

func (g *gamePane) showSite(code *source, site lua.Site) {
	if f := code.file(site.File); f != nil {
		place, _ := code.find(site.File, max(site.Line, f.linesBefore+1))
		g.env.Show(place)
	} else {
		g.env.Say(site.File + " is not open in the editor")
	}
}

// lineText returns the code at a site without its indentation, or "" if its file is not among these.
func (s *source) lineText(site lua.Site) string {
	if f := s.file(site.File); f != nil && f.linesBefore < site.Line && site.Line <= f.linesBefore+len(f.lines) {
		const maxBytes = 200
		return console.Shorten(strings.TrimSpace(f.lines[site.Line-f.linesBefore-1]), maxBytes)
	}
	return ""
}
