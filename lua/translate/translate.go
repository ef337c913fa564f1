// Package translate turns a syntax tree into Lua 5.2 that go-lua runs correctly.
//
// go-lua gets some operators wrong and lacks others, so those become calls of helpers that the
// runtime supplies; docs/dev/lua.md lists each fault and its remedy. The result is
//
//	local _ENV, globals, nan, cat, mod, ... = ...
//	return function(...) BODY end
//
// In BODY every global is a field of _ENV or a cell, and each of the source's locals ends in "_", so no
// name of ours can meet one of theirs.
package translate

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"tty8/lua/syntax"
)

// A Helper is a function that translated code calls.
type Helper uint8

// The helpers, in the order in which a Program takes them.
const (
	Concat      Helper = iota // cat(a, b, ...) is a .. b .. ...
	Modulo                    // a % b
	FloorDivide               // a // b
	BitAnd                    // a & b
	BitOr                     // a | b
	BitXor                    // a ~ b
	ShiftLeft                 // a << b
	ShiftRight                // a >> b
	BitNot                    // ~a
	Equal                     // a == b
	Length                    // #a
	Store                     // store(t, k, v) is t[k] = v
	Build                     // build(shape, items) is a table constructor: see Keyed
	Pass                      // returns its arguments
	Drop                      // drop(n, ...) returns all but the first n of ...
	Keep                      // keep(f) is given a function whose upvalues are the top-level locals
	Calculate                 // calc(program, operands...) is arithmetic in a Fixed dialect: see Operand
	Charge                    // charge(tokens) spends some of the budget
	Bind                      // bind(o, name) is a function that calls o's method
	HelperCount
)

var helperNames = [HelperCount]string{
	"cat", "mod", "idiv", "band", "bor", "bxor", "shl", "shr", "bnot", "eq", "len", "store", "build", "pass", "drop", "keep", "calc", "charge", "bind",
}

// The shape given to Build has one of these for each field. Items left over are positional.
const (
	Keyed      = 'k' // the next two items are a key and its value
	Positional = 'p' // the next item is a value
)

// A Program is translated code. Called with the globals twice, a NaN and every helper, it returns the
// chunk as a function.
type Program struct {
	Code      string
	Lines     []int    // Lines[n] is the source line that line n of Code comes from
	Functions []string // the name of each function in Code, in the order in which they begin
}

// MainChunk is the name of the function that holds a chunk's top-level code.
const MainChunk = "main chunk"

// Options say how to translate.
type Options struct {
	Fixed  bool // see [syntax.Dialect]
	Guards Guards
	Cells  []string // globals, or "library.field"s, to be upvalues of the chunk: see [CellVariable]
}

// Translate translates a chunk's body. Its error is a *[syntax.Error].
func Translate(body syntax.Block, options Options) (program *Program, err error) {
	defer syntax.Catch(&err)
	t := &translator{fixed: options.Fixed, guards: options.Guards, cells: map[string]string{}, lines: []int{0, 1}}
	variables := Parameters()
	for _, name := range options.Cells {
		t.cells[name] = CellVariable(name)
		variables = append(variables, t.cells[name])
	}
	t.write("local ", strings.Join(variables, ","), "=... return ")
	t.funcExpr(&syntax.FuncExpr{Name: MainChunk, Vararg: true, Body: body, Line: 1})
	return &Program{t.code.String(), t.lines, t.functions}, nil
}

// Parameters returns the names under which a Program holds its arguments.
func Parameters() []string { return append([]string{env, globals, "nan"}, helperNames[:]...) }

// Outline returns text that is the same for two expressions if they differ only in layout, comments
// and what is inside their functions.
func Outline(e syntax.Expr, dialect syntax.Dialect) (outline string, err error) {
	defer syntax.Catch(&err)
	t := &translator{fixed: dialect.Fixed, lines: []int{0, 1}, function: &syntax.FuncExpr{}, outlining: true}
	t.expr(e)
	return strings.ReplaceAll(t.code.String(), "\n", ""), nil
}

// KeepLocals returns top-level code that hands its locals to the Keep helper once it has declared
// them all. They would otherwise be out of reach of a console, and of functions that are reloaded.
func KeepLocals(body syntax.Block) syntax.Block {
	mention := &syntax.ReturnStmt{}
	for _, name := range body.Locals() {
		mention.Values = append(mention.Values, &syntax.NameExpr{Name: name})
	}
	end := len(body)
	for end > 0 && len(body[end-1:end].Locals()) == 0 {
		end--
	}
	keep := helperCall(Keep, 0, &syntax.FuncExpr{Name: "(locals)", Body: syntax.Block{mention}})
	return slices.Concat(body[:end], syntax.Block{&syntax.CallStmt{Call: keep}}, body[end:])
}

// SourceName gives the source's name for a variable of translated code, if it has one.
func SourceName(name string) (string, bool) {
	if name == env || name == globals {
		return env, true
	}
	if digits, ok := strings.CutPrefix(name, glyphs); ok && !strings.HasSuffix(name, "_") {
		text, err := hex.DecodeString(digits)
		return string(text), err == nil
	}
	return strings.CutSuffix(name, "_")
}

const (
	env     = "_ENV"
	globals = "globals" // what _ENV was at first, for pinned names
	glyphs  = "glyphs"  // and then hex digits, for a name that go-lua cannot read
)

func localName(name string) string {
	switch {
	case name == env || strings.HasPrefix(name, temporary):
		return strings.TrimPrefix(name, temporary)
	case !isASCII(name):
		return glyphs + hex.EncodeToString([]byte(name))
	}
	return name + "_"
}

func isASCII(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r < '0' || r > 'z' })
}

// temporary starts the names that we add to the tree, as no name in source can.
const temporary = "$"

func temp(name string, line int) *syntax.NameExpr {
	return &syntax.NameExpr{Name: temporary + name, Line: line}
}

func helperCall(h Helper, line int, args ...syntax.Expr) *syntax.CallExpr {
	return &syntax.CallExpr{Func: temp(helperNames[h], line), Args: args, Line: line}
}

// helperValue is a call that gives exactly one value, as an operator does.
func helperValue(h Helper, line int, args ...syntax.Expr) syntax.Expr {
	return &syntax.ParenExpr{X: helperCall(h, line, append(args[:len(args)-1:len(args)-1], single(args[len(args)-1]))...)}
}

// single keeps an expression at the end of a list from spreading.
func single(e syntax.Expr) syntax.Expr {
	switch e.(type) {
	case *syntax.CallExpr, *syntax.VarargExpr:
		return &syntax.ParenExpr{X: e}
	}
	return e
}

type translator struct {
	fixed     bool
	guards    Guards
	cells     map[string]string // their variables, by name
	code      strings.Builder
	lines     []int
	functions []string
	function  *syntax.FuncExpr // being translated
	outlining bool             // leave out what is inside functions
	depth     int              // of the expression being translated
}

func (t *translator) write(parts ...string) {
	for _, part := range parts {
		t.code.WriteString(part)
	}
}

func (t *translator) line() int { return t.lines[len(t.lines)-1] }

// at attributes what is written next to a line of the source.
func (t *translator) at(line int) {
	if line != 0 && line != t.line() {
		t.code.WriteByte('\n')
		t.lines = append(t.lines, line)
	}
}

func (t *translator) fail(format string, args ...any) {
	panic(&syntax.Error{Line: t.line(), Message: fmt.Sprintf(format, args...)})
}

func (t *translator) locals(names []string) {
	for i, name := range names {
		if i > 0 {
			t.write(",")
		}
		t.write(localName(name))
	}
}
