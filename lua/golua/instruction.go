package golua

// An Instruction is in Lua 5.2's format.
type Instruction uint32

// The opcodes that matter here. Those from OpAdd to OpNegate are arithmetic.
const (
	OpMove         = 0
	OpLoadConstant = 1
	OpLoadNil      = 4
	OpGetUpValue   = 5
	OpGetTableUp   = 6
	OpGetTable     = 7
	OpSetTableUp   = 8
	OpSetUpValue   = 9
	OpSetTable     = 10
	OpSelf         = 12
	OpAdd          = 13
	OpNegate       = 19
	OpLength       = 21
	OpJump         = 23
	OpEqual        = 24
	OpLess         = 25
	OpLessEqual    = 26
	OpTest         = 27
	OpCall         = 29
	OpTailCall     = 30
	OpReturn       = 31
	OpForCall      = 34
	OpSetList      = 36
	OpExtraArg     = 39
)

// ConstantBit marks a B or C operand as a constant, not a register.
const ConstantBit = 1 << 8

// The fields of an instruction.

func (i Instruction) Op() int  { return int(i & 0x3f) }
func (i Instruction) A() int   { return int(i >> 6 & 0xff) }
func (i Instruction) C() int   { return int(i >> 14 & 0x1ff) }
func (i Instruction) B() int   { return int(i >> 23) }
func (i Instruction) Bx() int  { return int(i >> 14) }
func (i Instruction) SBx() int { return i.Bx() - (1<<17 - 1) }

// Writes reports whether the instruction sets a register.
func (i Instruction) Writes(register int) bool {
	switch i.Op() {
	case OpLoadNil:
		return i.A() <= register && register <= i.A()+i.B()
	case OpCall, OpTailCall:
		return register >= i.A()
	case OpForCall:
		return register >= i.A()+2
	case OpSetTableUp, OpSetUpValue, OpSetTable, OpJump, OpEqual, OpLess, OpLessEqual, OpTest, OpReturn, OpSetList, OpExtraArg:
		return false
	}
	return register == i.A()
}
