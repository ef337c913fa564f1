package syntax

// A Dialect selects the extensions to Lua 5.3's grammar that a machine accepts.
// The zero Dialect is plain Lua 5.3.
type Dialect struct {
	CompoundAssign bool // a += b, and so for every arithmetic, bit and ".." operator
	BangEqual      bool // a != b
	ShortIf        bool // if (condition) statements, to the end of the line
}
