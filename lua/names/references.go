package names

import (
	"fmt"
	"slices"
	"strings"

	"tty8/lua/syntax"
)

// Builtins is the set of names that a machine defines, such as "spr", "math" and "math.pi".
type Builtins map[string]bool

// Library returns the name of the global whose field a mention is, or "".
func (x *Index) Library(m *Mention) string {
	if m.ownerAt == nil || !x.IsGlobal(m.ownerAt) {
		return ""
	}
	return m.ownerAt.Name
}

// IsBuiltin reports whether a mention is of a name that the machine defines.
func (x *Index) IsBuiltin(m *Mention, builtins Builtins) bool {
	if library := x.Library(m); library != "" {
		return builtins[library+"."+m.Name]
	}
	return builtins[m.Name] && x.IsGlobal(m)
}

func isGlobalsTable(name string) bool { return name == "_G" || name == envName }

// References returns every mention of the same thing as m. Any variable may hold any table, so all fields
// of one name count as one, except those of the machine's libraries. A global counts as that field too
// if the code reaches it through _ENV or _G.
func (x *Index) References(m *Mention, builtins Builtins) []*Mention {
	l, builtin := x.localOf(m), m.IsField && x.IsBuiltin(m, builtins)
	var found []*Mention
	joined := false
	for other := range x.Mentions() {
		if other.Name == m.Name && x.localOf(other) == l && builtin == (other.IsField && x.IsBuiltin(other, builtins)) {
			found, joined = append(found, other), joined || other.inEnv || isGlobalsTable(other.Owner)
		}
	}
	return slices.DeleteFunc(found, func(other *Mention) bool {
		return other.IsField != m.IsField && !joined || builtin && other.Owner != m.Owner
	})
}

// Definitions returns where the code defines what m names. That is a local's declaration, or else each
// place that sets it to a function, or else where it is first set. A field of the same table is preferred.
func (x *Index) Definitions(m *Mention, builtins Builtins) []*Mention {
	if l := x.localOf(m); l != nil {
		return []*Mention{l.declaration}
	}
	found := slices.DeleteFunc(x.References(m, builtins), func(other *Mention) bool { return !other.Role.Sets() })
	found = prefer(found, func(other *Mention) bool { return other.IsField == m.IsField && other.Owner == m.Owner })
	found = prefer(found, func(other *Mention) bool { return other.Function != nil })
	found = prefer(found, func(other *Mention) bool { return other.TopLevel || other.Function != nil })
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(other *Mention) bool {
		again := seen[other.Owner] && other.Function == nil
		seen[other.Owner] = true
		return again
	})
}

// prefer returns the mentions that match, or all of them if none does.
func prefer(list []*Mention, match func(*Mention) bool) []*Mention {
	if !slices.ContainsFunc(list, match) {
		return list
	}
	return slices.DeleteFunc(list, func(m *Mention) bool { return !match(m) })
}

// Renamable returns the reason, if any, that what m names cannot be given another name.
func (x *Index) Renamable(m *Mention, builtins Builtins) error {
	l := x.localOf(m)
	isBuiltin := func(other *Mention) bool { return x.IsBuiltin(other, builtins) }
	switch {
	case m.Name == envName, l != nil && l.implicit, m.IsField && strings.HasPrefix(m.Name, "__"):
		return fmt.Errorf("%s is part of Lua", m.Text)
	case l == nil && slices.ContainsFunc(x.References(m, builtins), isBuiltin), m.IsMethod && builtins["string."+m.Name]:
		return fmt.Errorf("%s is a name of the machine's", m.Text)
	}
	return nil
}

// Rename returns the mentions to replace with a new name. It refuses a name that would change what any
// mention refers to.
func (x *Index) Rename(m *Mention, text string, builtins Builtins) ([]*Mention, error) {
	if err := x.Renamable(m, builtins); err != nil {
		return nil, err
	}
	if !IsName(text, x.dialect) {
		return nil, fmt.Errorf("%q cannot be a name", text)
	}
	name := syntax.NewLexer(text, x.dialect).Next().Value
	found, l := x.References(m, builtins), x.localOf(m)
	if name == m.Name {
		return found, nil
	}
	variable := slices.ContainsFunc(found, func(other *Mention) bool { return !other.IsField })
	field := slices.ContainsFunc(found, func(other *Mention) bool { return other.IsField })
	if l == nil && variable && builtins[name] {
		return nil, fmt.Errorf("%s is a name of the machine's", text)
	}
	for other := range x.Mentions() {
		if other.Name != name {
			continue
		}
		taken := l == nil && (field && other.IsField || variable && x.IsGlobal(other))
		hidden := l != nil && !other.IsField && other.Role != Declared && x.isNearer(l, x.localOf(other), other)
		if taken || hidden {
			return nil, inUse(other)
		}
	}
	for _, renamed := range found {
		if renamed.IsField || renamed.Role == Declared {
			continue
		}
		for _, d := range x.Locals(renamed.File, renamed.At) {
			if d.local == l {
				break
			}
			if d.Name == name {
				return nil, inUse(d)
			}
		}
	}
	return found, nil
}

// isNearer reports whether a local is in scope at a mention, and declared after another, which may be nil.
func (x *Index) isNearer(l, than *local, at *Mention) bool {
	for _, d := range x.Locals(at.File, at.At) {
		if d.local == l || d.local == than {
			return d.local == l
		}
	}
	return false
}

func inUse(m *Mention) error {
	return fmt.Errorf("%s is already in use, at %s:%d", m.Text, m.File.Name, m.At.Line+1)
}
