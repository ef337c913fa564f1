package lua

// An instruction is in Lua 5.2's format.
type instruction uint32

// The opcodes that matter here. Those from opAdd to opNegate are arithmetic.
const (
	opMove         = 0
	opLoadConstant = 1
	opLoadNil      = 4
	opGetUpValue   = 5
	opGetTableUp   = 6
	opGetTable     = 7
	opSetTableUp   = 8
	opSetUpValue   = 9
	opSetTable     = 10
	opSelf         = 12
	opAdd          = 13
	opNegate       = 19
	opLength       = 21
	opJump         = 23
	opEqual        = 24
	opLess         = 25
	opLessEqual    = 26
	opTest         = 27
	opCall         = 29
	opTailCall     = 30
	opReturn       = 31
	opForCall      = 34
	opSetList      = 36
	opExtraArg     = 39
)

// constantBit marks a B or C operand as a constant, not a register.
const constantBit = 1 << 8

func (i instruction) op() int  { return int(i & 0x3f) }
func (i instruction) a() int   { return int(i >> 6 & 0xff) }
func (i instruction) c() int   { return int(i >> 14 & 0x1ff) }
func (i instruction) b() int   { return int(i >> 23) }
func (i instruction) bx() int  { return int(i >> 14) }
func (i instruction) sbx() int { return i.bx() - (1<<17 - 1) }

func (i instruction) writes(register int) bool {
	switch i.op() {
	case opLoadNil:
		return i.a() <= register && register <= i.a()+i.b()
	case opCall, opTailCall:
		return register >= i.a()
	case opForCall:
		return register >= i.a()+2
	case opSetTableUp, opSetUpValue, opSetTable, opJump, opEqual, opLess, opLessEqual, opTest, opReturn, opSetList, opExtraArg:
		return false
	}
	return register == i.a()
}
