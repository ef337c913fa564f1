package translate

import (
	"strings"

	"tty8/lua/syntax"
)

// Guards is a set of metamethods that go-lua is not trusted with.
//
// go-lua forgets __eq, __len and __newindex once a lookup has found no __index beside them, and
// calls __newindex when a key is cleared. Helpers get all that right but are slower, so only code
// that could meet such a metamethod pays for them.
type Guards uint8

// The guards.
const (
	GuardEqual Guards = 1 << iota
	GuardLength
	GuardNewIndex
	GuardIndex // go-lua has this right, but a store must not set it off by looking first

	guardAll = GuardEqual | GuardLength | GuardNewIndex | GuardIndex
)

// GuardsFor returns the guards that chunk needs, as does any code that shares its values.
func GuardsFor(chunk *syntax.Chunk) Guards {
	for _, use := range chunk.Globals {
		if use.Name == "load" { // what it loads could define anything
			return guardAll
		}
	}
	var guards Guards
	if chunk.PeakLocals > syntax.MaxLocals-10 { // looking first takes a few locals
		guards = GuardIndex
	}
	for word := range chunk.MetaNames {
		stem, _, _ := strings.Cut(word, "%") // a name can be built: "__" .. op, ("__%s"):format(op)
		for guard, event := range map[Guards]string{GuardEqual: "__eq", GuardLength: "__len", GuardNewIndex: "__newindex", GuardIndex: "__index"} {
			if strings.HasPrefix(event, stem) || strings.Contains(word, event) {
				guards |= guard
			}
		}
	}
	return guards
}
