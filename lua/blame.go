package lua

// This file reads compiled code to find which variable a bad value came from.

import (
	"fmt"
	"strings"

	"tty8/lua/golua"
	"tty8/lua/translate"
)

// compiled is a function whose instructions are being read.
type compiled struct{ *golua.Prototype }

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

func (p compiled) upValue(i int) variable { return sourceVariable("upvalue", p.UpValues[i].Name) }

// variableIn names what an operand, a register or a constant, holds at instruction pc.
func (p compiled) variableIn(operand, pc int) variable {
	if operand&golua.ConstantBit != 0 {
		return p.constant(operand &^ golua.ConstantBit)
	}
	if local := p.localIn(operand, pc); local.kind != "" {
		return local
	}
	pc = p.lastWrite(operand, pc)
	if pc < 0 {
		return variable{}
	}
	switch i := p.Code[pc]; i.Op() {
	case golua.OpMove:
		return p.variableIn(i.B(), pc)
	case golua.OpLoadConstant:
		return p.constant(i.Bx())
	case golua.OpGetUpValue:
		return p.upValue(i.B())
	case golua.OpGetTableUp:
		return field(p.upValue(i.B()), p.variableIn(i.C(), pc))
	case golua.OpGetTable:
		return field(p.localIn(i.B(), pc), p.variableIn(i.C(), pc))
	case golua.OpSelf:
		return variable{"method", p.variableIn(i.C(), pc).name}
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

func (p compiled) constant(i int) variable {
	if text, ok := p.Constants[i].(string); ok {
		return variable{"constant", text}
	}
	return variable{}
}

func (p compiled) localIn(register, pc int) variable {
	for _, local := range p.LocalVariables {
		if local.StartPC <= pc && pc < local.EndPC {
			register--
			if register < 0 {
				return sourceVariable("local", local.Name)
			}
		}
	}
	return variable{}
}

// lastWrite returns the instruction before end that set a register; -1 if that depends on a branch.
func (p compiled) lastWrite(register, end int) int {
	found, skippedUntil := -1, 0
	for pc, i := range p.Code[:end] {
		if target := pc + 1 + i.SBx(); i.Op() == golua.OpJump && target <= end {
			skippedUntil = max(skippedUntil, target)
		}
		if first, end := i.Writes(); first <= register && register < end {
			found = pc
			if pc < skippedUntil {
				found = -1
			}
		}
	}
	return found
}

// operandName names argument i of the running Go function, or with 0 the function itself. For a
// metamethod, the arguments are the operands of the instruction that set it off.
func (t *Thread) operandName(i int) variable { return t.operandOf(t.s.CallInfo, i) }

func (t *Thread) operandOf(call *golua.CallInfo, i int) variable {
	prototype, pc := t.code(visibleCall(call.Previous))
	if prototype == nil {
		return variable{}
	}
	switch p, instruction := (compiled{prototype}), prototype.Code[pc]; {
	case instruction.Op() == golua.OpCall || instruction.Op() == golua.OpTailCall:
		return p.variableIn(instruction.A()+i, pc)
	case i == 0 || instruction.Op() == golua.OpForCall:
		return variable{}
	case instruction.Op() == golua.OpGetTableUp:
		return p.upValue(instruction.B())
	case instruction.Op() == golua.OpSetTableUp:
		return p.upValue(instruction.A())
	case instruction.Op() == golua.OpSetTable:
		return p.variableIn(instruction.A(), pc)
	case i == 1:
		return p.variableIn(instruction.B(), pc)
	default:
		return p.variableIn(instruction.C(), pc)
	}
}

func typeFault(action string, v Value, from variable) string {
	return fmt.Sprintf("attempt to %s a %s value%s", action, describeType(v), from.suffix())
}

func compareFault(a, b Value) string {
	if describeType(a) == describeType(b) {
		return fmt.Sprintf("attempt to compare two %s values", describeType(a))
	}
	return fmt.Sprintf("attempt to compare %s with %s", describeType(a), describeType(b))
}

// reword rewords go-lua's message about instruction pc as Lua 5.3 would put it.
// It returns "" if it has nothing to add.
func (p compiled) reword(pc int, registers []Value, upValues []*golua.UpValue, message string) string {
	value := func(operand int) Value {
		if operand&golua.ConstantBit != 0 {
			return p.Constants[operand&^golua.ConstantBit]
		}
		return registers[operand]
	}
	fault := func(action string, operand int) string {
		if !strings.HasPrefix(message, "attempt to "+action) {
			return "" // it came from inside a metamethod's call
		}
		return typeFault(action, value(operand), p.variableIn(operand, pc))
	}
	upValueFault := func(i int) string { return typeFault("index", *upValues[i].Variable(), p.upValue(i)) }
	switch i := p.Code[pc]; i.Op() {
	case golua.OpGetTable, golua.OpSelf:
		return fault("index", i.B())
	case golua.OpSetTable:
		return fault("index", i.A())
	case golua.OpGetTableUp:
		return upValueFault(i.B())
	case golua.OpSetTableUp:
		return upValueFault(i.A())
	case golua.OpCall, golua.OpTailCall:
		return fault("call", i.A())
	case golua.OpForCall:
		return typeFault("call", value(i.A()), variable{})
	case golua.OpLength:
		return fault("get length of", i.B())
	case golua.OpLess, golua.OpLessEqual:
		return compareFault(value(i.B()), value(i.C()))
	}
	if i := p.Code[pc]; golua.OpAdd <= i.Op() && i.Op() <= golua.OpNegate {
		if _, ok := ToNumber(value(i.B())); ok {
			return fault(arithmetic, i.C())
		}
		return fault(arithmetic, i.B())
	}
	return ""
}
