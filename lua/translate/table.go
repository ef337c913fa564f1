package translate

import (
	"slices"

	"tty8/lua/number"
	"tty8/lua/syntax"
)

const (
	// maxConstructorArgs bounds the registers that constructors inside one another take.
	maxConstructorArgs = 40
	// maxExactList is the longest list whose array part Lua does not round up. The size of that
	// decides the length of a list with holes.
	maxExactList = 16
)

func (t *translator) table(e *syntax.TableExpr) {
	var direct Constructor
	var args []syntax.Expr
	positional := 0
	for _, field := range e.Fields {
		switch name, isNamed := field.Key.(*syntax.StringExpr); {
		case field.Key == nil:
			direct.Fields, args = append(direct.Fields, Field{Kind: Positional}), append(args, field.Value)
			positional++
		case isNamed:
			direct.Fields, args = append(direct.Fields, Field{Named, name.Value}), append(args, single(field.Value))
		default:
			direct.Fields, args = append(direct.Fields, Field{Kind: Computed}), append(args, field.Key, single(field.Value))
		}
	}
	if len(args) > 0 && (t.options.FewRegisters || positional > maxExactList || t.constructorArgs+len(args) > maxConstructorArgs) {
		t.packedTable(e, direct.Fields)
		return
	}
	for n := len(direct.Fields); n > 0 && direct.Fields[n-1].Kind == Positional; n-- {
		direct.Fields = direct.Fields[:n-1]
	}
	t.constructorArgs += len(args)
	t.expr(&syntax.ParenExpr{X: helperCall(direct, e.Line, args...)})
	t.constructorArgs -= len(args)
}

func (t *translator) packedTable(e *syntax.TableExpr, fields []Field) {
	entry := func(key float64, value syntax.Expr) {
		t.write("[")
		t.number(number.Float(key))
		t.write("]=")
		t.expr(value)
		t.write(",")
	}
	t.write("(")
	t.expr(constantExpr(Constructor{slices.DeleteFunc(fields, func(f Field) bool { return f.Kind == Positional }), true}, e.Line))
	t.write("{")
	keyed := 0
	for _, field := range e.Fields {
		if field.Key == nil {
			t.expr(field.Value)
			t.write(",")
			continue
		}
		if !isString(field.Key) {
			entry(KeyKey(keyed), field.Key)
		}
		entry(ValueKey(keyed), field.Value)
		keyed++
	}
	t.write("})")
}
