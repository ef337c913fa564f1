package translate

import (
	"strconv"
	"strings"

	"tty8/lua/syntax"
)

// A Constant is a value that Lua 5.2 has no literal for. Translated code holds it as a string that
// [Decode] reads, and the runtime puts the value in that string's place once go-lua has compiled it.
// A [Helper], a [Calculation] and a [Constructor] each become a function.
type Constant interface{ encode() string }

// marker starts the string for a Constant. The next byte says which kind it is.
const marker = "\x00"

// An Integer is a number of Lua 5.3's integer type.
type Integer int64

// A String is one of the program's that starts with the marker.
type String string

// A Helper is a function of the runtime that translated code calls.
type Helper uint8

// The helpers.
const (
	Concat Helper = iota // concat(a, b, ...) is a .. b .. ...
	Pass                 // returns its arguments
	Drop                 // drop(n, ...) returns all but the first n of ...
	Keep                 // keep(f) is given a function whose upvalues are the top-level locals
	Charge               // charge(tokens) spends some of the budget
	Bind                 // bind(o, name) is a function that calls o's method
	Range                // range(start, limit, step) begins a generic for loop that counts, with integers too
	HelperCount
)

// A Calculation is a function that applies operators to its arguments. It is in postfix, a byte to a
// step: Operand, a binary operator's [syntax.Kind], or Unary plus that of a unary one.
type Calculation string

// Steps of a [Calculation].
const (
	Operand = 0 // push the next argument
	Unary   = 0x80
)

// A Constructor is a function that makes a table.
//
// Its arguments are the value of each field, after the key if that is computed. Any that are left over
// are positional. If it is Packed, its one argument is a plain go-lua table, which takes no registers
// to fill: the array part has the positional values, and [ValueKey] and [KeyKey] lead to the others.
type Constructor struct {
	Fields []Field
	Packed bool
}

// A Field is one entry of a [Constructor].
type Field struct {
	Kind FieldKind
	Name string
}

// A FieldKind says where a field's key comes from.
type FieldKind byte

// The kinds of field.
const (
	Positional FieldKind = 'p'
	Named      FieldKind = 'n'
	Computed   FieldKind = 'c'
)

// ValueKey is where a packed constructor has the value of Fields[i]. It is a fraction, as go-lua scans
// the whole table for each new whole number.
func ValueKey(i int) float64 { return float64(i) + 0.5 }

// KeyKey is where it has the key of Fields[i], if that is computed.
func KeyKey(i int) float64 { return float64(i) + 0.25 }

// Names returns the names of the fields if all have one, or else nil.
func (c Constructor) Names() (names []string) {
	for _, field := range c.Fields {
		if field.Kind != Named {
			return nil
		}
		names = append(names, field.Name)
	}
	return names
}

func (i Integer) encode() string     { return "i" + strconv.FormatInt(int64(i), 10) }
func (s String) encode() string      { return "s" + string(s) }
func (h Helper) encode() string      { return "h" + string([]byte{byte(h)}) }
func (c Calculation) encode() string { return "c" + string(c) }

func (c Constructor) encode() string {
	text := []byte("t")
	if c.Packed {
		text[0] = 'p'
	}
	for _, field := range c.Fields {
		text = strconv.AppendQuote(append(text, byte(field.Kind)), field.Name)
	}
	return string(text)
}

// Decode returns what a string in translated code stands for, or nil if it stands for itself.
func Decode(s string) Constant {
	if !strings.HasPrefix(s, marker) {
		return nil
	}
	switch kind, text := s[1], s[2:]; kind {
	case 'i':
		i, _ := strconv.ParseInt(text, 10, 64)
		return Integer(i)
	case 's':
		return String(text)
	case 'h':
		return Helper(text[0])
	case 'c':
		return Calculation(text)
	default:
		c := Constructor{Packed: kind == 'p'}
		for text != "" {
			quoted, _ := strconv.QuotedPrefix(text[1:])
			name, _ := strconv.Unquote(quoted)
			c.Fields, text = append(c.Fields, Field{FieldKind(text[0]), name}), text[1+len(quoted):]
		}
		return c
	}
}

func constantExpr(c Constant, line int) syntax.Expr {
	return temp("("+quote(marker+c.encode())+")", line)
}

func helperCall(helper Constant, line int, args ...syntax.Expr) *syntax.CallExpr {
	for i, arg := range args[:max(len(args)-1, 0)] {
		if paren, ok := arg.(*syntax.ParenExpr); ok {
			args[i] = paren.X // go-lua allows only so many levels of nesting
		}
	}
	return &syntax.CallExpr{Func: constantExpr(helper, line), Args: args, Line: line}
}

// helperValue is a call that takes one value from each argument and gives one, as an operator does.
func helperValue(helper Constant, line int, args ...syntax.Expr) syntax.Expr {
	last := len(args) - 1
	return &syntax.ParenExpr{X: helperCall(helper, line, append(args[:last:last], single(args[last]))...)}
}

// single keeps an expression at the end of a list from spreading.
func single(e syntax.Expr) syntax.Expr {
	switch e.(type) {
	case *syntax.CallExpr, *syntax.VarargExpr:
		return &syntax.ParenExpr{X: e}
	}
	return e
}
