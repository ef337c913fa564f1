package translate

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"tty8/lua/syntax"
)

// MaxRegisters is how many locals and pending values one function can hold.
const MaxRegisters = 250

const (
	// maxDepth bounds our own recursion into a+b+c+..., which the parser builds in a loop.
	maxDepth = 10_000
	// maxVarargParams is how many missing arguments go-lua always has stack for in a vararg function.
	maxVarargParams = 2
)

// operatorHelpers holds the binary operators that go-lua lacks or gets wrong.
var operatorHelpers = map[syntax.Kind]Helper{
	syntax.Percent: Modulo, syntax.SlashSlash: FloorDivide,
	syntax.Ampersand: BitAnd, syntax.Pipe: BitOr, syntax.Tilde: BitXor,
	syntax.ShiftLeft: ShiftLeft, syntax.ShiftRight: ShiftRight,
}

func (t *translator) exprs(list []syntax.Expr) {
	if len(list) > MaxRegisters {
		t.fail("too many values in one list (the limit is %d)", MaxRegisters)
	}
	for i, e := range list {
		if i > 0 {
			t.write(",")
		}
		t.expr(e)
	}
}

// expr adds no parentheses: the tree keeps the source's, and what we put in is always a call.
func (t *translator) expr(expr syntax.Expr) {
	t.descend()
	switch e := expr.(type) {
	case *syntax.KeywordExpr:
		t.at(e.Line)
		t.write(e.Kind.String())
	case *syntax.NumberExpr:
		t.at(e.Line)
		t.number(e.Value)
	case *syntax.StringExpr:
		t.at(e.Line)
		t.string(e.Value)
	case *syntax.VarargExpr:
		t.vararg(e)
	case *syntax.NameExpr:
		t.at(e.Line)
		if cell := t.cell(e); cell != "" {
			t.write(cell)
		} else if e.Global {
			t.expr(asIndex(e))
		} else {
			t.write(localName(e.Name))
		}
	case *syntax.IndexExpr:
		t.index(e)
	case *syntax.CallExpr:
		t.call(e)
	case *syntax.FuncExpr:
		t.funcExpr(e)
	case *syntax.TableExpr:
		t.table(e)
	case *syntax.ParenExpr:
		t.at(e.Line)
		t.write("(")
		t.expr(e.X)
		t.write(")")
	case *syntax.UnaryExpr:
		t.unary(e)
	case *syntax.BinaryExpr:
		t.binary(e)
	case *syntax.ChainExpr:
		t.chain(e)
	}
	t.depth--
}

// descend counts a level of recursion; the caller takes it off again.
func (t *translator) descend() {
	t.depth++
	if t.depth > maxDepth {
		t.fail("this expression is too long (the limit is %d operations in a row)", maxDepth)
	}
}

func (t *translator) index(e *syntax.IndexExpr) {
	if cell := t.cell(e); cell != "" {
		t.at(e.Line)
		t.write(cell)
		return
	}
	if !callsNothing(e.Key) {
		e = t.tableFirst(e)
	}
	t.expr(e.Object)
	t.write("[")
	t.expr(e.Key)
	t.write("]")
}

func (t *translator) number(n float64) {
	switch {
	case math.IsInf(n, 1):
		t.write("(1/0)")
	case n < 0: // a literal that wrapped, or was negated
		t.write("(", strconv.FormatFloat(n, 'g', -1, 64), ")")
	default:
		t.write(strconv.FormatFloat(n, 'g', -1, 64))
	}
}

// string escapes all but plain ASCII, as go-lua's lexer changes line ends.
func (t *translator) string(s string) {
	t.write(`"`)
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			fmt.Fprintf(&t.code, `\%03d`, c)
		} else {
			t.code.WriteByte(c)
		}
	}
	t.write(`"`)
}

func (t *translator) call(e *syntax.CallExpr) {
	if !isASCII(e.Method) {
		e = &syntax.CallExpr{Func: helperValue(Bind, e.Line, e.Func, &syntax.StringExpr{Value: e.Method}), Args: e.Args}
	}
	t.expr(e.Func)
	if e.Method != "" {
		t.at(e.Line)
		t.write(":", e.Method)
	}
	t.write("(")
	t.exprs(e.Args)
	t.write(")")
}

func (t *translator) funcExpr(f *syntax.FuncExpr) {
	t.at(f.Line)
	t.write("function")
	if !t.outlining {
		t.funcBody(f)
	}
}

func takesParamsFromVararg(f *syntax.FuncExpr) bool {
	return f.Vararg && len(f.Params) > maxVarargParams
}

func (t *translator) funcBody(f *syntax.FuncExpr) {
	outer := t.function
	t.function = f
	t.functions = append(t.functions, f.Name)
	if takesParamsFromVararg(f) {
		t.write("(...) local ")
		t.locals(f.Params)
		t.write("=...")
	} else {
		t.write("(")
		t.locals(f.Params)
		if f.Vararg && len(f.Params) > 0 {
			t.write(",")
		}
		if f.Vararg {
			t.write("...")
		}
		t.write(")")
	}
	t.body("do", f.Body, "end")
	t.at(f.EndLine)
	// go-lua reuses a closure whose upvalues hold equal values. One that holds NaN never does.
	t.write(" do return end return nan end")
	t.function = outer
}

func (t *translator) vararg(e *syntax.VarargExpr) {
	t.at(e.Line)
	if takesParamsFromVararg(t.function) {
		t.write(helperNames[Drop], "(", strconv.Itoa(len(t.function.Params)), ",...)")
	} else {
		t.write("...")
	}
}

func (t *translator) table(e *syntax.TableExpr) {
	if slices.ContainsFunc(e.Fields, func(f syntax.Field) bool { return f.Key != nil && !isString(f.Key) }) {
		t.expr(built(e))
		return
	}
	t.at(e.Line)
	t.write("{")
	for _, field := range e.Fields {
		if field.Key != nil {
			t.write("[")
			t.expr(field.Key)
			t.write("]=")
		}
		t.expr(field.Value)
		t.write(",")
	}
	t.write("}")
}

// built hands a constructor with computed keys to the Build helper, for the reasons of needsStore.
func built(e *syntax.TableExpr) syntax.Expr {
	var shape []byte
	items := &syntax.TableExpr{Line: e.Line}
	for _, field := range e.Fields {
		if field.Key == nil {
			shape = append(shape, Positional)
			items.Fields = append(items.Fields, field)
		} else {
			shape = append(shape, Keyed)
			items.Fields = append(items.Fields, syntax.Field{Value: field.Key}, syntax.Field{Value: single(field.Value)})
		}
	}
	return helperValue(Build, e.Line, &syntax.StringExpr{Value: string(shape)}, items)
}

func (t *translator) unary(e *syntax.UnaryExpr) {
	switch {
	case t.fixed && isArithmetic(e):
		t.expr(t.calculation(e, e.Line))
	case e.Op == syntax.Tilde:
		t.expr(helperValue(BitNot, e.Line, e.X))
	case e.Op == syntax.Hash && t.guards&GuardLength != 0:
		t.expr(helperValue(Length, e.Line, e.X))
	default:
		t.at(e.Line)
		t.write(e.Op.String(), " ")
		t.expr(e.X)
	}
}

func (t *translator) binary(e *syntax.BinaryExpr) {
	if t.fixed && isArithmetic(e) {
		t.expr(t.calculation(e, e.Line))
		return
	}
	if helper, ok := operatorHelpers[e.Op]; ok {
		t.expr(helperValue(helper, e.Line, e.X, e.Y))
		return
	}
	if (e.Op == syntax.Equal || e.Op == syntax.NotEqual) && t.guards&GuardEqual != 0 && !isLiteral(e.X) && !isLiteral(e.Y) {
		equal := helperValue(Equal, e.Line, e.X, e.Y)
		if e.Op == syntax.NotEqual {
			equal = &syntax.UnaryExpr{Op: syntax.Not, X: equal}
		}
		t.expr(equal)
		return
	}
	t.expr(e.X)
	t.at(e.Line)
	t.write(" ", e.Op.String(), " ")
	t.expr(e.Y)
}

func isLiteral(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.KeywordExpr, *syntax.NumberExpr, *syntax.StringExpr:
		return true
	}
	return false
}
