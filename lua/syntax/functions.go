package syntax

import "slices"

// Functions returns the global functions that the chunk's own statements define, in order.
// Those inside an "if" or another function are left out.
func (c *Chunk) Functions() []*FuncExpr {
	var functions []*FuncExpr
	for _, stmt := range c.Body {
		assign, ok := stmt.(*AssignStmt)
		if !ok || len(assign.Targets) != 1 {
			continue
		}
		name, isName := assign.Targets[0].(*NameExpr)
		function, isFunction := assign.Values[0].(*FuncExpr)
		if isName && isFunction && name.Global {
			functions = append(functions, function)
		}
	}
	return functions
}

// A Redefinition is a global function that a later one replaces before it can be used.
type Redefinition struct {
	Name       string
	Line, Next int // of this definition, and of the later one
}

// Redefinitions returns the redefinitions of the named functions, in source order. A function that may
// have been read first does not count, since code that wraps a function keeps it under another name.
func (c *Chunk) Redefinitions(names []string) []Redefinition {
	var found []Redefinition
	functions := c.Functions()
	for _, name := range names {
		firstRead, isRead := c.firstRead(name)
		previous := 0
		for _, f := range functions {
			if f.Name != name || isRead && firstRead <= f.Line {
				continue
			}
			if previous > 0 {
				found = append(found, Redefinition{name, previous, f.Line})
			}
			previous = f.Line
		}
	}
	slices.SortStableFunc(found, func(a, b Redefinition) int { return a.Line - b.Line })
	return found
}

// firstRead returns the first line that may read a global, by its name or through the table of globals.
func (c *Chunk) firstRead(name string) (line int, ok bool) {
	if c.UsesEnv {
		return 0, true
	}
	reads := map[int]int{}
	for _, use := range c.Globals {
		switch {
		case use.Role == Read && (use.Name == name || use.Name == "_G"):
			reads[use.Line]++
		case use.Role == Assigned && use.Name == name: // which is listed as a read too
			reads[use.Line]--
		}
	}
	for n, count := range reads {
		if count > 0 && (!ok || n < line) {
			line, ok = n, true
		}
	}
	return line, ok
}
