package translate

import (
	"encoding/hex"
	"strings"

	"tty8/lua/syntax"
)

// MaxCells is how many cells fit among the locals of a [Program].
const MaxCells = 170

const cellPrefix = "cell" // and then its name in hexadecimal

// CellVariable returns the name of the upvalue that stands for a cell. A Program leaves it nil.
func CellVariable(name string) string { return cellPrefix + hex.EncodeToString([]byte(name)) }

// CellName undoes [CellVariable].
func CellName(variable string) (string, bool) {
	digits, ok := strings.CutPrefix(variable, cellPrefix)
	name, err := hex.DecodeString(digits)
	if !ok || err != nil {
		return "", false
	}
	return string(name), true
}

// cell returns the variable for an expression that is a cell, or else "".
func (t *translator) cell(e syntax.Expr) string {
	suffix := ""
	if index, ok := e.(*syntax.IndexExpr); ok && isString(index.Key) {
		e, suffix = index.Object, "."+index.Key.(*syntax.StringExpr).Value
	}
	if name, ok := e.(*syntax.NameExpr); ok && name.Global {
		return t.cells[name.Name+suffix]
	}
	return ""
}

// tableFirst makes a field's table be evaluated before its key, and before a value for it. go-lua
// indexes an upvalue only after those, when a call may have put another table in the cell.
func (t *translator) tableFirst(e *syntax.IndexExpr) *syntax.IndexExpr {
	if t.cell(e) != "" || t.cell(e.Object) == "" {
		return e
	}
	return &syntax.IndexExpr{Object: &syntax.ParenExpr{X: e.Object}, Key: e.Key, Line: e.Line}
}
