package lua

import "tty8/lua/golua"

// IsLoopCondition reports whether the running Go function's result goes straight into the test that
// ends a while or repeat loop. A function that reads a clock can tell by this that it is being waited on.
func (t *Thread) IsLoopCondition() bool {
	const reach = 12 // instructions from the call to the test
	p, call := t.code(visibleCall(t.s.CallInfo.Previous))
	if p == nil || p.Code[call].Op() != golua.OpCall {
		return false
	}
	result := p.Code[call].A()
	for pc := call + 1; pc < min(call+reach, len(p.Code)); pc++ {
		switch op := p.Code[pc].Op(); {
		case op == golua.OpEqual || op == golua.OpLess || op == golua.OpLessEqual || op == golua.OpTest:
			// A result that is a local by now was assigned, rather than tested.
			return !(compiled{p}).isLocal(result, pc) && (compiled{p}).endsLoop(pc+1, call)
		case op == golua.OpJump || op == golua.OpCall && p.Code[pc].C() != 2:
			return false
		}
		if first, end := p.Code[pc].Writes(); first == end || (compiled{p}).isLocal(first, pc) {
			return false // a statement has ended
		}
	}
	return false
}

func (p compiled) isLocal(register, pc int) bool {
	for _, local := range p.LocalVariables {
		if local.StartPC <= pc && pc < local.EndPC {
			register--
		}
	}
	return register < 0
}

// endsLoop reports whether a conditional jump repeats or leaves a loop that holds the instruction inside.
func (p compiled) endsLoop(jump, inside int) bool {
	target := func(pc int) int { return pc + 1 + p.Code[pc].SBx() }
	if target(jump) <= inside {
		return true
	}
	last := target(jump) - 1
	return p.Code[last].Op() == golua.OpJump && target(last) <= inside
}
