package lua

import (
	"tty8/lua/golua"
	"tty8/lua/translate"
)

// A stopPoint is the first instruction of a line, where a debugger can stop.
type stopPoint struct {
	pc, line  int
	firstLine int // of those before it that have no code, and whose breakpoints it takes
}

// stopPoints returns a function's, in order. A line that only defines a function has none, so that a
// breakpoint there stops inside that function.
func (p compiled) stopPoints() (points []stopPoint) {
	var own []int // the instructions that the source asked for
	acts := map[int]bool{}
	for pc := 0; pc < len(p.Code); pc++ {
		op := p.Code[pc].Op()
		if p.loadsBookkeeping(pc) {
			pc += 2 // its argument, and the call
		} else if op != golua.OpClosure && (op != golua.OpReturn || originOf(p.Prototype).name != translate.MainChunk) {
			own = append(own, pc)
			line := int(p.LineInfo[pc])
			acts[line] = acts[line] || op == golua.OpCall || op == golua.OpTailCall || op == golua.OpReturn
		}
	}
	defines := map[int]bool{}
	for _, inner := range p.Prototypes {
		defines[inner.LineDefined], defines[inner.LastLineDefined] = true, true
	}
	last, inner := p.LineDefined-1, p.Prototypes
	for _, pc := range own {
		line := int(p.LineInfo[pc])
		if line <= last || defines[line] && !acts[line] {
			continue
		}
		for ; len(inner) > 0 && inner[0].LastLineDefined <= line; inner = inner[1:] {
			last = max(last, inner[0].LastLineDefined)
		}
		points = append(points, stopPoint{pc, line, min(last+1, line)})
		last = line
	}
	return points
}

// loadsBookkeeping reports whether an instruction begins a call that translation has added as a statement.
func (p compiled) loadsBookkeeping(pc int) bool {
	if p.Code[pc].Op() != golua.OpLoadConstant {
		return false
	}
	helper := helperOf(p.Constants[p.Code[pc].Bx()])
	return helper == translate.Charge || helper == translate.Keep
}
