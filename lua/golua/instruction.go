package golua

// An Instruction is in Lua 5.2's format.
type Instruction uint32

// An Op is an instruction's opcode.
type Op uint8

// The opcodes.
const (
	OpMove Op = iota
	OpLoadConstant
	OpLoadConstantEx
	OpLoadBool
	OpLoadNil
	OpGetUpValue
	OpGetTableUp
	OpGetTable
	OpSetTableUp
	OpSetUpValue
	OpSetTable
	OpNewTable
	OpSelf
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpMod
	OpPow
	OpNegate
	OpNot
	OpLength
	OpConcat
	OpJump
	OpEqual
	OpLess
	OpLessEqual
	OpTest
	OpTestSet
	OpCall
	OpTailCall
	OpReturn
	OpForLoop
	OpForPrep
	OpForCall
	OpForNext
	OpSetList
	OpClosure
	OpVarArg
	OpExtraArg
)

// ConstantBit marks a B or C operand as a constant, not a register.
const ConstantBit = 1 << 8

// ListBatch is how many items of a table constructor one OpSetList stores.
const ListBatch = 50

// Encode returns an instruction with the fields A, B and C.
func Encode(op Op, a, b, c int) Instruction { return Instruction(int(op) | a<<6 | c<<14 | b<<23) }

// EncodeJump returns an instruction with the fields A and sBx.
func EncodeJump(op Op, a, offset int) Instruction {
	return Instruction(int(op) | a<<6 | (offset+jumpBias)<<14)
}

const jumpBias = 1<<17 - 1

// The fields of an instruction.

func (i Instruction) Op() Op   { return Op(i & 0x3f) }
func (i Instruction) A() int   { return int(i >> 6 & 0xff) }
func (i Instruction) C() int   { return int(i >> 14 & 0x1ff) }
func (i Instruction) B() int   { return int(i >> 23) }
func (i Instruction) Ax() int  { return int(i >> 6) }
func (i Instruction) Bx() int  { return int(i >> 14) }
func (i Instruction) SBx() int { return i.Bx() - jumpBias }

// TableSize decodes the B or C of an OpNewTable, which is a one-byte float.
func TableSize(field int) int {
	if field < 8 {
		return field
	}
	return (field&7 + 8) << (field>>3 - 1)
}

// NoEnd is the end of a span of registers that goes on to the top of the stack.
const NoEnd = 256

// Writes returns the registers that the instruction may set: from first, up to but not including end.
func (i Instruction) Writes() (first, end int) {
	a := i.A()
	switch i.Op() {
	case OpLoadNil:
		return a, a + i.B() + 1
	case OpSelf:
		return a, a + 2
	case OpVarArg:
		if i.B() > 0 {
			return a, a + i.B() - 1
		}
		return a, NoEnd
	case OpCall, OpTailCall:
		return a, NoEnd
	case OpForPrep:
		return a, a + 3
	case OpForLoop:
		return a, a + 4
	case OpForCall:
		return a + 3, NoEnd
	case OpSetTableUp, OpSetUpValue, OpSetTable, OpJump, OpEqual, OpLess, OpLessEqual, OpTest, OpReturn, OpSetList, OpExtraArg:
		return 0, 0
	}
	return a, a + 1
}
