// Command generate writes the closures of package hot that differ only in their operator, the kinds of
// their operands, and the Go type that they compute in. Reading a register or a constant in place,
// rather than through another closure, is much of the package's speed.
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"strings"
	"text/template"
)

// A family is a Go type that expressions are evaluated in. Its strings are formats for code.
type family struct {
	Name, Type string
	FromValue  string // converts a Value, or fails the statement
	FromInt    string
	ToInt      string // converts to an int64, or fails the statement
	Box        string // puts the second argument in the box that is the first
	Unary      []operator
	Binary     []operator
	Compare    []operator
}

type operator struct {
	Kind, Code string
	Common     bool // it gets a closure for every pair of operand kinds
}

func families() []family {
	doubleBits := func(code string) string {
		return "float64(t.exact(" + fmt.Sprintf(code, "t.doubleToInt(%s)", "t.doubleToInt(%s)") + "))"
	}
	mixedBits := func(code string) string {
		return "number.Int(" + fmt.Sprintf(code, "t.mixedToInt(%s)", "t.mixedToInt(%s)") + ")"
	}
	bits := func(wrap func(string) string) []operator {
		return []operator{
			{"Ampersand", wrap("%s & %s"), false}, {"Pipe", wrap("%s | %s"), false}, {"Tilde", wrap("%s ^ %s"), false},
			{"ShiftLeft", wrap("number.ShiftLeft(%s, %s)"), false}, {"ShiftRight", wrap("number.ShiftRight(%s, %s)"), false},
		}
	}
	return []family{{
		Name: "value", Type: "Value", FromValue: "%s",
	}, {
		Name: "double", Type: "float64", FromValue: "t.toDouble(%s)", FromInt: "float64(%s)", ToInt: "t.doubleToIndex(%s)", Box: "%s.Float(%s)",
		Unary: []operator{{"Minus", "-%s", false}, {"Tilde", "float64(t.exact(^t.doubleToInt(%s)))", false}},
		Binary: append([]operator{
			{"Plus", "%s + %s", true}, {"Minus", "%s - %s", true}, {"Star", "%s * %s", true}, {"Slash", "%s / %s", true},
			// Adding 0 turns -0 into 0, as the helpers of this dialect do.
			{"Percent", "number.FloatMod(%s, %s) + 0", false}, {"SlashSlash", "math.Floor(%s / %s) + 0", false},
			{"Caret", "number.Pow(%s, %s)", false},
		}, bits(doubleBits)...),
		Compare: []operator{{"Less", "%s < %s", true}, {"LessEqual", "%s <= %s", true}, {"Equal", "%s == %s", false}},
	}, {
		Name: "fixed", Type: "fixed.Num", FromValue: "t.toFixed(%s)", FromInt: "fixed.FromInt(%s)", ToInt: "t.fixedToInt(%s)", Box: "%s.Float(%s.Float())",
		Unary: []operator{
			{"Minus", "-%s", false}, {"Tilde", "^%s", false},
			{"At", "t.runtime.Peek(%s, 1)", false}, {"Percent", "t.runtime.Peek(%s, 2)", false}, {"Dollar", "t.runtime.Peek(%s, 4)", false},
		},
		Binary: []operator{
			{"Plus", "%s + %s", true}, {"Minus", "%s - %s", true}, {"Star", "%s.Mul(%s)", true}, {"Slash", "%s.Div(%s)", false},
			{"Backslash", "%s.Div(%s).Floor()", false}, {"Percent", "%s.Mod(%s)", false}, {"Caret", "%s.Pow(%s)", false},
			{"Ampersand", "%s & %s", false}, {"Pipe", "%s | %s", false}, {"Tilde, syntax.CaretCaret", "%s ^ %s", false},
			{"ShiftLeft", "%s.ShiftLeft(%s)", false}, {"ShiftRight", "%s.ShiftRight(%s)", false}, {"LogicalRight", "%s.LogicalRight(%s)", false},
			{"RotateLeft", "%s.RotateLeft(%s)", false}, {"RotateRight", "%s.RotateRight(%s)", false},
		},
	}, {
		Name: "mixed", Type: "number.Number", FromValue: "t.toMixed(%s)", FromInt: "number.Int(int64(%s))", ToInt: "t.mixedToInt(%s)", Box: "boxMixed(%s, %s)",
		Unary: []operator{{"Minus", "%s.Negate()", false}, {"Tilde", "number.Int(^t.mixedToInt(%s))", false}},
		Binary: append([]operator{
			{"Plus", "%s.Add(%s)", true}, {"Minus", "%s.Sub(%s)", true}, {"Star", "%s.Mul(%s)", true},
			{"Slash", "number.Float(%s.ToFloat() / %s.ToFloat())", false},
			{"Percent", "t.checked(%s.Mod(%s))", false}, {"SlashSlash", "t.checked(%s.FloorDiv(%s))", false},
			{"Caret", "number.Float(number.Pow(%s.ToFloat(), %s.ToFloat()))", false},
		}, bits(mixedBits)...),
		Compare: []operator{{"Less", "%s.Less(%s)", true}, {"LessEqual", "%s.LessEqual(%s)", true}, {"Equal", "%s.Equal(%s)", false}},
	}}
}

// A form is one case of a switch: when it applies, the variables that its closure captures, and the
// code in the closure.
type form struct{ When, Capture, Code string }

// and joins two forms, whose code goes into a format.
func (f form) and(g form, code string) form {
	when := strings.Trim(f.When+" && "+g.When, " &")
	return form{when, f.Capture + "\n" + g.Capture, fmt.Sprintf(code, f.Code, g.Code)}
}

// operands returns the ways to read a number: from a register, as a constant, and by any closure.
func (f family) operands(n int) (register, constant, other form) {
	e, name := fmt.Sprintf("e.operands[%d]", n), string(rune('a'+n))
	return form{e + ".kind == register", name + " := " + e + ".index", fmt.Sprintf(f.FromValue, "t.registers["+name+"]")},
		form{e + ".isNumberConstant()", name + " := " + strings.Replace(fmt.Sprintf(f.FromValue, e+".value"), "t.", "new(Thread).", 1), name},
		form{"", name + " := c." + f.Name + "Expr(" + e + ")", name + "(t)"}
}

// Forms returns those of a binary operator, the most general last.
func (f family) Forms(op operator) (forms []form) {
	ra, ka, ea := f.operands(0)
	rb, kb, eb := f.operands(1)
	pairs := [][2]form{{ra, kb}, {ea, kb}, {ea, eb}}
	if op.Common {
		pairs = [][2]form{{ra, rb}, {ra, kb}, {ra, eb}, {ka, rb}, {ea, rb}, {ea, kb}, {ka, eb}, {ea, eb}}
	}
	for _, pair := range pairs {
		forms = append(forms, pair[0].and(pair[1], op.Code))
	}
	return forms
}

// entries returns the forms of a table's entry, given the code for a field, a whole key and any key.
// In that code the table is "object".
func entries(field, element, index string) (forms []form) {
	const table, key = "e.operands[0]", "e.operands[1]"
	tables := []form{
		{table + ".kind == register", "a := " + table + ".index", "t.registers[a]"},
		{table + ".kind == upValue", "a := " + table + ".index", "*t.upValues[a].Variable()"},
		{"", "a := c.valueExpr(" + table + ")", "a(t)"},
	}
	for _, key := range []form{
		{key + ".isStringConstant()", "f := newField(" + key + ".value)", field},
		{key + ".kind == register", "b := " + key + ".index", fmt.Sprintf(index, "t.registers[b]")},
		{key + ".isComputed()", "b := c.numbers().whole(c, " + key + ")", fmt.Sprintf(element, "b(t)")},
		{"", "b := c.valueExpr(" + key + ")", fmt.Sprintf(index, "b(t)")},
	} {
		for _, table := range tables {
			forms = append(forms, table.and(key, "object := %s\n%s"))
		}
	}
	return forms
}

// Loads returns the forms that read an entry into v.
func (family) Loads() []form {
	return entries("v := f.Cached(table.As(object))\nif v == nil {\nv = t.lookUp(object, f)\n}", "v := t.element(object, %s)", "v := t.index(object, %s)")
}

// Stores returns the forms that write v to an entry, and set done.
func (family) Stores() []form {
	return entries("done := !t.failed && (f.Replace(table.As(object), v) || t.setField(object, f, v))",
		"key := %s\ndone := !t.failed && t.setElement(object, key, v)", "key := %s\ndone := !t.failed && t.setIndex(object, key, v)")
}

// Title is the name for the end of an identifier.
func (f family) Title() string { return strings.ToUpper(f.Name[:1]) + f.Name[1:] }

//go:embed closures.go.tmpl
var source string

func generate() ([]byte, error) {
	var code bytes.Buffer
	if err := template.Must(template.New("").Parse(source)).Execute(&code, families()); err != nil {
		return nil, err
	}
	return format.Source(code.Bytes())
}

func main() {
	code, err := generate()
	if err == nil {
		err = os.WriteFile("closures.go", code, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
