package hot

// This file runs an instruction whose fast case has failed.

import (
	"tty8/lua/golua"
	"tty8/lua/table"
)

// fallBack ends a statement that has failed.
func (t *Thread) fallBack(slow *node) *node {
	t.failed = false
	return slow
}

// slowInstruction returns the node that calls a helper or a metamethod, or else has go-lua run the instruction.
func (f *Function) slowInstruction(pc int) *node {
	if constant := int(f.facts[pc].helper); constant > 0 {
		i, helper := f.Code[pc], f.Constants[constant-1]
		return newNode(pc, func(t *Thread) *node {
			t.registers[i.A()], t.call.LuaCallInfo.SavedPC = helper, pc+1
			return t.invoke(t.base+i.A(), t.argumentsEnd(i.A(), i.B()), i.C()-1, f.at(pc+1))
		})
	}
	return newNode(pc, func(t *Thread) *node {
		t.call.LuaCallInfo.SavedPC = pc + 1
		if next, ok := t.tryMetamethod(f, pc); ok {
			return f.resumeAt(next)
		}
		return f.resumeAt(t.delegate(f, pc))
	})
}

var eventNames = [golua.OpExtraArg]string{
	golua.OpGetTable: "__index", golua.OpSetTable: "__newindex", golua.OpLength: "__len", golua.OpCall: "__call",
	golua.OpAdd: "__add", golua.OpSub: "__sub", golua.OpMul: "__mul", golua.OpDiv: "__div", golua.OpNegate: "__unm",
	golua.OpEqual: "__eq", golua.OpLess: "__lt", golua.OpLessEqual: "__le",
}

// metamethod returns that of a table or a string for an opcode, or nil.
func (t *Thread) metamethod(op golua.Op, v Value) Value {
	var meta *table.Table
	if holder := table.As(v); holder != nil {
		meta = holder.Metatable()
	} else if _, ok := v.(string); ok {
		meta = t.runtime.StringMeta
	}
	if meta == nil {
		return nil
	}
	site := &t.runtime.events[op]
	if *site == nil {
		*site = new(table.NewSite(eventNames[op]))
	}
	return (*site).Get(meta)
}

func (t *Thread) binaryMetamethod(op golua.Op, a, b Value) Value {
	if handler := t.metamethod(op, a); handler != nil {
		return handler
	}
	return t.metamethod(op, b)
}

func isFunction(v Value) bool {
	return golua.AsClosure(v) != nil || golua.AsGoClosure[golua.GoClosure](v) != nil
}

// tryMetamethod runs an instruction that compares strings, or that only has to call a function from
// an operand's own metatable. It returns the next instruction.
func (t *Thread) tryMetamethod(f *Function, pc int) (next int, ok bool) {
	operand := func(field int) Value {
		if field&golua.ConstantBit != 0 {
			return f.Constants[field&^golua.ConstantBit]
		}
		return t.keepRegister(uint8(field))
	}
	i := f.Code[pc]
	var result Value
	switch op := i.Op(); op {
	case golua.OpGetTable:
		result, ok = t.callIndexHandler(op, operand(i.B()), operand(i.C()))
	case golua.OpGetTableUp:
		result, ok = t.callIndexHandler(golua.OpGetTable, *t.upValues[i.B()].Variable(), operand(i.C()))
	case golua.OpSelf:
		object := operand(i.B())
		result, ok = t.callIndexHandler(golua.OpGetTable, object, operand(i.C()))
		if ok {
			t.registers[i.A()+1] = object
		}
	case golua.OpSetTable:
		_, ok = t.callIndexHandler(op, operand(i.A()), operand(i.B()), operand(i.C()))
		return pc + 1, ok
	case golua.OpSetTableUp:
		_, ok = t.callIndexHandler(golua.OpSetTable, *t.upValues[i.A()].Variable(), operand(i.B()), operand(i.C()))
		return pc + 1, ok
	case golua.OpNegate, golua.OpLength:
		if a := operand(i.B()); table.As(a) != nil {
			result, ok = t.callMetamethod(t.metamethod(op, a), a, a)
		}
	case golua.OpAdd, golua.OpSub, golua.OpMul, golua.OpDiv, golua.OpEqual, golua.OpLess, golua.OpLessEqual:
		a, b := operand(i.B()), operand(i.C())
		if table.As(a) != nil || table.As(b) != nil {
			result, ok = t.callMetamethod(t.binaryMetamethod(op, a, b), a, b)
		} else {
			result, ok = t.compareStrings(op, a, b)
		}
		if op >= golua.OpEqual && truthy(result) == (i.A() != 0) {
			return pc + 1, ok
		} else if op >= golua.OpEqual {
			return pc + 2, ok
		}
	}
	if ok {
		t.registers[i.A()] = result
	}
	return pc + 1, ok
}

// callIndexHandler follows a chain of __index or __newindex tables that all lack a key, and calls the
// function at its end. The arguments are the object, the key, and for __newindex the value.
func (t *Thread) callIndexHandler(op golua.Op, args ...Value) (result Value, ok bool) {
	for range maxInheritance {
		if holder := table.As(args[0]); holder != nil && holder.Get(args[1]) != nil {
			break
		}
		handler := t.metamethod(op, args[0])
		if table.As(handler) == nil {
			return t.callMetamethod(handler, args...)
		}
		args[0] = handler
	}
	return nil, false
}

func (t *Thread) compareStrings(op golua.Op, a, b Value) (result, ok bool) {
	x, aIsString := a.(string)
	y, bIsString := b.(string)
	t.fuel -= len(x) >> 10
	return x < y || op == golua.OpLessEqual && x == y, aIsString && bIsString && op >= golua.OpLess
}

func (t *Thread) callMetamethod(handler Value, args ...Value) (result Value, ok bool) {
	if !isFunction(handler) {
		return nil, false
	}
	s := t.state
	slot := t.call.Top
	s.Top = slot
	t.reserve(slot)
	s.Stack[slot] = handler
	s.Top += 1 + copy(s.Stack[slot+1:], args)
	t.Call(len(args), 1)
	t.reload()
	return s.Stack[slot], true
}

// delegate has go-lua run one instruction, and returns the next.
//
// go-lua can only run whole functions. So it is given one that takes the registers as its arguments,
// and returns those that the instruction sets. Errors are blamed on the real function, which is marked.
func (t *Thread) delegate(f *Function, pc int) (next int) {
	i := f.Code[pc]
	first, end := i.Writes()
	next = pc + 1
	if i.Op() == golua.OpForPrep {
		i, next = golua.EncodeJump(golua.OpForPrep, i.A(), 0), next+i.SBx()
	}
	p := *f.Prototype
	p.ParameterCount, p.IsVarArg, p.LocalVariables, p.LineInfo = p.MaxStackSize, false, nil, make([]int32, 4)
	p.Code = []golua.Instruction{
		i,
		golua.EncodeJump(golua.OpJump, 0, 1),
		golua.Encode(golua.OpReturn, 0, 1, 0), // for a comparison that skips
		golua.Encode(golua.OpReturn, first, end-first+2, 0),
	}

	s, call, base := t.state, t.call, t.base
	slot := call.Top
	s.Top = slot
	t.reserve(slot)
	t.KeepAll(base, base+p.MaxStackSize)
	s.Stack[slot] = (&golua.Closure{Prototype: &p, UpValues: t.upValues}).Value()
	s.Top += 1 + copy(s.Stack[slot+1:], s.Stack[base:base+p.MaxStackSize])
	call.CallStatus |= golua.Delegating
	s.API().Call(p.MaxStackSize, golua.AllResults)
	call.CallStatus &^= golua.Delegating
	if s.Top == slot {
		next++
	}
	copy(s.Stack[base+first:base+end], s.Stack[slot:])
	call.Top, call.LuaCallInfo.Frame = slot, s.Stack[base:slot] // which the results have widened
	t.reload()
	return next
}
