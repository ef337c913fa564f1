package syntax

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
