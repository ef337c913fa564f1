package hot

import (
	"tty8/lua/golua"
	"tty8/lua/number"
	"tty8/lua/table"
)

func (c *compiler) target(i golua.Instruction, pc int) *node { return c.at(pc + 1 + i.SBx()) }

func (c *compiler) jump(i golua.Instruction) statement {
	pc, closeFrom, target := c.pc, i.A()-1, c.target(i, c.pc)
	if closeFrom < 0 {
		return func(t *Thread) *node { return t.repeat(pc, target) }
	}
	return func(t *Thread) *node {
		t.state.CloseUpValues(t.base + closeFrom)
		return t.repeat(pc, target)
	}
}

func (c *compiler) forPrep(i golua.Instruction) statement {
	a, loop, slow := uint8(i.A()), c.target(i, c.pc), c.slowInstruction(c.pc)
	return func(t *Thread) *node {
		start, _, step := t.toDouble(t.registers[a]), t.toDouble(t.registers[a+1]), t.toDouble(t.registers[a+2])
		if t.failed {
			return t.fallBack(slow)
		}
		t.registers[a] = t.boxes[a].Float(start - step)
		return loop
	}
}

func (c *compiler) forLoop(i golua.Instruction) statement {
	a, pc, body, exit := uint8(i.A()), c.pc, c.target(i, c.pc), c.at(c.pc+1)
	return func(t *Thread) *node {
		r, boxes := t.registers, t.boxes
		limit, step := r[a+1].(float64), r[a+2].(float64)
		index := r[a].(float64) + step
		if 0 < step && index <= limit || step <= 0 && limit <= index {
			r[a], r[a+3] = boxes[a].Float(index), boxes[a+3].Float(index)
			return t.repeat(pc, body)
		}
		return exit
	}
}

// numericRange is the Range helper, which begins a numeric loop in a dialect with integers.
func (c *compiler) numericRange(i golua.Instruction) statement {
	a, hasStep, iterator, to := uint8(i.A()), i.B() > 3, c.runtime.NextNumber, exits{c.at(c.pc + 1), c.slowInstruction(c.pc)}
	last := new(number.Loop) // most loops have the same limit and step each time
	return func(t *Thread) *node {
		r, step := t.registers, number.Int(1)
		if hasStep {
			step = t.toMixed(r[a+3])
		}
		loop, before := number.NewLoop(t.toMixed(r[a+1]), t.toMixed(r[a+2]), step)
		if t.failed {
			return t.fallBack(to.slow)
		}
		if loop != *last {
			last = new(loop)
		}
		r[a], r[a+1], r[a+2] = iterator, last, boxMixed(&t.boxes[a+2], before)
		return to.next
	}
}

// forCall steps a generic loop. For the runtime's own iterators it does the OpForNext that follows too.
func (c *compiler) forCall(i golua.Instruction) statement {
	a, variables, pc, runtime := uint8(i.A()), i.C(), c.pc, c.runtime
	body, exit, afterCall := c.target(c.Code[pc+1], pc+1), c.at(pc+2), c.at(pc+1)
	general := newNode(pc, func(t *Thread) *node {
		for n := range uint8(3) {
			t.moveRegister(a+3+n, a+n)
		}
		t.call.LuaCallInfo.SavedPC = pc + 1
		slot := t.base + int(a) + 3
		return t.invoke(slot, slot+3, variables, afterCall)
	})
	if variables > 2 {
		return general.run
	}
	setIndex := func(t *Thread, index int64, v Value) *node {
		if runtime.Dialect.Integers {
			t.registers[a+2], t.registers[a+3] = t.boxes[a+2].Int(index), t.boxes[a+3].Int(index)
		} else {
			t.registers[a+2], t.registers[a+3] = t.boxes[a+2].Float(float64(index)), t.boxes[a+3].Float(float64(index))
		}
		t.registers[a+4] = v
		return t.repeat(pc, body)
	}
	return func(t *Thread) *node {
		r, boxes := t.registers, t.boxes
		if loop, ok := r[a+1].(*number.Loop); ok {
			if index, ok := r[a+2].(int64); ok {
				index, more := loop.NextInt(index)
				r[a+2], r[a+3] = boxes[a+2].Int(index), boxes[a+3].Int(index)
				return t.repeat(pc, choose(more, body, exit))
			}
			index, more := loop.NextFloat(r[a+2].(float64))
			r[a+2], r[a+3] = boxes[a+2].Float(index), boxes[a+3].Float(index)
			return t.repeat(pc, choose(more, body, exit))
		}
		holder, isPairs := table.As(r[a+1]), golua.Identical(r[a], runtime.NextKey)
		if holder == nil || !isPairs && !golua.Identical(r[a], runtime.NextIndex) {
			return general
		}
		array, following := holder.Array(), arrayIndex(r[a+2])+1
		if following < uint64(len(array)) && array[following] != nil && (following > 0 || r[a+2] == nil == isPairs && isStart(r[a+2])) {
			return setIndex(t, int64(following)+1, array[following])
		}
		if !isPairs {
			if following == uint64(len(array)) && following > 0 && holder.Metatable() == nil && holder.At(len(array)+1) == nil {
				return exit
			}
			return general
		}
		t.call.LuaCallInfo.SavedPC = pc + 1
		key, v := holder.Next(r[a+2])
		r[a+2], r[a+3], r[a+4] = key, key, v
		return t.repeat(pc, choose(key != nil, body, exit))
	}
}

// isStart reports whether a control variable is the one that pairs or ipairs begins with.
func isStart(control Value) bool {
	n, isNumber := number.From(control)
	return control == nil || isNumber && n.ToFloat() == 0
}

func (c *compiler) forNext(i golua.Instruction) statement {
	a, pc, body, exit := uint8(i.A()), c.pc, c.target(i, c.pc), c.at(c.pc+1)
	return func(t *Thread) *node {
		if t.registers[a+1] == nil {
			return exit
		}
		t.moveRegister(a, a+1)
		return t.repeat(pc, body)
	}
}
