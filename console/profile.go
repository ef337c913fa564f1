package console

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"tty8/lua"
)

// A Profile is where a cart's code has spent its time. Files are named as in a [Fault].
type Profile struct {
	Ticks     int
	Functions Costs
	Lines     Costs
}

// Costs are those of functions, or of lines.
type Costs map[lua.Site]lua.Cost

// Add adds another profile to p.
func (p *Profile) Add(other Profile) {
	p.Ticks += other.Ticks
	same := func(site lua.Site) lua.Site { return site }
	p.Functions.add(other.Functions, same)
	p.Lines.add(other.Lines, same)
}

func (c *Costs) add(other Costs, rename func(lua.Site) lua.Site) {
	if *c == nil {
		*c = Costs{}
	}
	for site, cost := range other {
		site = rename(site)
		(*c)[site] = (*c)[site].Plus(cost)
	}
}

// Time returns that of all the code.
func (p *Profile) Time() (sum time.Duration) {
	for _, cost := range p.Functions {
		sum += cost.Self
	}
	return sum
}

// Ranked returns the sites, the one with the most time of its own first.
func (c Costs) Ranked() []lua.Site {
	return slices.SortedFunc(maps.Keys(c), func(a, b lua.Site) int {
		return cmp.Or(cmp.Compare(c[b].Self, c[a].Self), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Function, b.Function))
	})
}

// FunctionName returns what to call the function at a site.
func FunctionName(site lua.Site) string {
	if site.Line == 0 {
		return "(top level)"
	}
	return cmp.Or(site.Function, "(anonymous)")
}

// A profiler collects a profile from one Lua state after another.
type profiler struct {
	on      bool
	profile Profile
}

// Profile implements [Runner].
func (c *Console) Profile(on bool) (*Output, error) {
	if err := c.begin(); err != nil {
		return &c.out, err
	}
	c.profiler.on = on
	if c.host != nil {
		c.host.collectProfile()
	}
	c.out.Profile, c.profiler.profile = new(c.profiler.profile), Profile{}
	return c.report(), nil
}

// collectProfile takes the costs so far from the Lua state, while its source is at hand, and starts or
// stops its measuring.
func (h *Host) collectProfile() {
	p := h.profiler
	if p == nil || h.Lua == nil {
		return
	}
	locate := func(site lua.Site) lua.Site {
		site.File, site.Line = h.locate(site.File, site.Line)
		site.Function = h.describe(site.Function)
		return site
	}
	functions, lines := h.Lua.Profile(p.on)
	p.profile.Functions.add(functions, locate)
	p.profile.Lines.add(lines, locate)
}
