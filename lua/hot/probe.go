package hot

// This file lets a debugger have functions called at chosen instructions. A probe is compiled into the
// statement that it precedes, so code without probes pays nothing for them.

import "tty8/lua/golua"

// Probes are functions to call before instructions, by index. The running call's locals are then in its
// registers. A probe may call Lua, block, or call [Recompile].
type Probes map[int]func()

// OnEntry is the index for a probe that runs as a call begins.
const OnEntry = -1

// Recompile discards a prototype's hot code, so that [Runtime.Probes] is asked again. Calls in progress
// go on in the new code, from their next statement.
func Recompile(p *golua.Prototype) {
	f := functionOf(&golua.Closure{Prototype: p})
	if f.entry == nil {
		return
	}
	nodes, singles := f.nodes, f.singles
	f.prepare()
	for pc := range nodes { // A jump shares its target's node, and the target comes later.
		nodes[pc].redirect(pc, f.at)
		singles[pc].redirect(pc, f.single)
	}
}

func (n *node) redirect(pc int, replacement func(pc int) *node) {
	if n != nil {
		next := replacement(pc)
		n.run = func(*Thread) *node { return next }
	}
}

// TakeOver has hot code take over from go-lua at its next instruction, if the runtime has Probes.
func (t *Thread) TakeOver() {
	if t.runtime.Probes != nil {
		t.state.HookCount = 1
	}
}

// placeProbes gives each probed instruction a statement of its own.
func (f *Function) placeProbes() {
	f.probes = nil
	if f.runtime.Probes != nil {
		f.probes = f.runtime.Probes(f.Prototype)
	}
	for pc := range f.probes {
		if pc != OnEntry {
			f.facts[pc].startsBlock = true
		}
	}
}

// probed returns a statement that calls a probe at an instruction, and then runs another.
func probed(probe func(), pc int, then statement) statement {
	return func(t *Thread) *node {
		s := t.state
		top := s.Top
		s.Top, t.call.LuaCallInfo.SavedPC = max(top, t.call.Top), pc+1
		probe()
		s.Top = top
		t.reload()
		return then(t)
	}
}
