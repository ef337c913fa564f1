package sandbox

import (
	"time"

	"tty8/console"
	"tty8/lua"
)

// Profile implements [console.Runner]. It starts the process, as it may come before Start.
func (r *Runner) Profile(on bool) (*console.Output, error) {
	request := r.begin(profile)
	if err := r.ensureFirstChild(); err != nil {
		return r.fail(err)
	}
	request.flag(on)
	return r.send()
}

func (e *encoder) profile(p *console.Profile) {
	e.flag(p != nil)
	if p != nil {
		e.number(p.Ticks)
		e.costs(p.Functions)
		e.costs(p.Lines)
	}
}

// costs leaves out the cheapest, if there are very many.
func (e *encoder) costs(costs console.Costs) {
	const maxSites, maxName = 10_000, 300
	sites := costs.Ranked()
	sites = sites[:min(len(sites), maxSites)]
	e.number(len(sites))
	for _, site := range sites {
		e.text(console.Shorten(site.File, maxName))
		e.number(site.Line)
		e.text(console.Shorten(site.Function, maxName))
		e.float(float64(costs[site].Self))
		e.float(float64(costs[site].Total))
	}
}

func (d *decoder) profile() *console.Profile {
	if !d.flag() {
		return nil
	}
	return &console.Profile{Ticks: d.number(), Functions: d.costs(), Lines: d.costs()}
}

func (d *decoder) costs() console.Costs {
	costs := console.Costs{}
	for range d.count() {
		site := lua.Site{File: d.text(), Line: d.number(), Function: d.text()}
		costs[site] = lua.Cost{Self: time.Duration(d.float()), Total: time.Duration(d.float())}
	}
	return costs
}
