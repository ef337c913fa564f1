package lua

// This file reads compiled code to find which variable a bad value came from.

import (
	"fmt"
	"strings"

	"tty8/lua/translate"
)

// A variable is where a value came from. The zero variable is nowhere with a name.
type variable struct{ kind, name string }

// suffix is how a message ends with it.
func (v variable) suffix() string {
	if v.kind == "" || v.kind == "constant" {
		return ""
	}
	return fmt.Sprintf(" (%s '%s')", v.kind, v.name)
}

func sourceVariable(kind, translated string) variable {
	if name, ok := translate.SourceName(translated); ok {
		return variable{kind, name}
	}
	return variable{}
}

func (p *prototype) upValue(i int) variable {
	name, isCell := translate.CellName(p.upValues[i].name)
	if _, field, dotted := strings.Cut(name, "."); dotted {
		return variable{"field", field}
	} else if isCell {
		return variable{"global", name}
	}
	return sourceVariable("upvalue", p.upValues[i].name)
}

// variableIn names what an operand, a register or a constant, holds at instruction pc.
func (p *prototype) variableIn(operand, pc int) variable {
	if operand&constantBit != 0 {
		return p.constant(operand &^ constantBit)
	}
	if local := p.localIn(operand, pc); local.kind != "" {
		return local
	}
	if pc = p.lastWrite(operand, pc); pc < 0 {
		return variable{}
	}
	switch i := p.code[pc]; i.op() {
	case opMove:
		return p.variableIn(i.b(), pc)
	case opLoadConstant:
		return p.constant(i.bx())
	case opGetUpValue:
		return p.upValue(i.b())
	case opGetTableUp:
		return field(p.upValue(i.b()), p.variableIn(i.c(), pc))
	case opGetTable:
		return field(p.localIn(i.b(), pc), p.variableIn(i.c(), pc))
	case opSelf:
		return variable{"method", p.variableIn(i.c(), pc).name}
	}
	return variable{}
}

func field(table, key variable) variable {
	switch {
	case key.kind != "constant":
		return variable{"field", "?"}
	case table.name == "_ENV":
		return variable{"global", key.name}
	}
	return variable{"field", key.name}
}

func (p *prototype) constant(i int) variable {
	if text, ok := p.constants[i].(string); ok {
		return variable{"constant", text}
	}
	return variable{}
}

func (p *prototype) localIn(register, pc int) variable {
	for _, local := range p.localVariables {
		if local.startPC <= pc && pc < local.endPC {
			if register--; register < 0 {
				return sourceVariable("local", local.name)
			}
		}
	}
	return variable{}
}

// lastWrite returns the instruction before end that set a register; -1 if that depends on a branch.
func (p *prototype) lastWrite(register, end int) int {
	found, skippedUntil := -1, 0
	for pc, i := range p.code[:end] {
		if target := pc + 1 + i.sbx(); i.op() == opJump && target <= end {
			skippedUntil = max(skippedUntil, target)
		}
		if i.writes(register) {
			if found = pc; pc < skippedUntil {
				found = -1
			}
		}
	}
	return found
}

// operandName names argument i of the running Go function, or with 0 the function itself.
func (t *Thread) operandName(i int) variable {
	p, pc := t.code(t.s.callInfo.previous)
	if p == nil || p.code[pc].op() != opCall && p.code[pc].op() != opTailCall {
		return variable{}
	}
	return p.variableIn(p.code[pc].a()+i, pc)
}

func typeFault(action string, v Value, from variable) string {
	return fmt.Sprintf("attempt to %s a %s value%s", action, TypeName(v), from.suffix())
}

func compareFault(a, b Value) string {
	if TypeName(a) == TypeName(b) {
		return fmt.Sprintf("attempt to compare two %s values", TypeName(a))
	}
	return fmt.Sprintf("attempt to compare %s with %s", TypeName(a), TypeName(b))
}

// diagnose rewords go-lua's complaint about instruction pc as Lua 5.3 would put it.
// It returns "" if it has nothing to add.
func (p *prototype) diagnose(pc int, registers []Value, complaint string) string {
	value := func(operand int) Value {
		if operand&constantBit != 0 {
			return p.constants[operand&^constantBit]
		}
		return registers[operand]
	}
	fault := func(action string, operand int) string {
		if !strings.HasPrefix(complaint, "attempt to "+action) {
			return "" // it came from inside a metamethod's call
		}
		return typeFault(action, value(operand), p.variableIn(operand, pc))
	}
	indexFault := func(operand int) string {
		if _, ok := AsTable(value(operand)); ok {
			return ""
		}
		return fault("index", operand)
	}
	switch i := p.code[pc]; i.op() {
	case opGetTable, opSelf:
		return indexFault(i.b())
	case opSetTable:
		return indexFault(i.a())
	case opGetTableUp:
		return upValueFault(complaint, p.upValue(i.b()))
	case opSetTableUp:
		return upValueFault(complaint, p.upValue(i.a()))
	case opCall, opTailCall:
		return fault("call", i.a())
	case opForCall:
		return typeFault("call", value(i.a()), variable{})
	case opLength:
		return fault("get length of", i.b())
	case opLess, opLessEqual:
		return compareFault(value(i.b()), value(i.c()))
	}
	if i := p.code[pc]; opAdd <= i.op() && i.op() <= opNegate {
		if _, ok := ToNumber(value(i.b())); ok {
			return fault(arithmetic, i.c())
		}
		return fault(arithmetic, i.b())
	}
	return ""
}

// upValueFault takes the value's type from the complaint, which ends "a nil value" or "(a nil value)".
func upValueFault(complaint string, from variable) string {
	words := strings.Fields(complaint)
	if !strings.HasPrefix(complaint, "attempt to index") {
		return ""
	}
	return fmt.Sprintf("attempt to index a %s value%s", words[len(words)-2], from.suffix())
}
