package hot

import (
	"tty8/lua/golua"
	"tty8/lua/number"
	"tty8/lua/syntax"
	"tty8/lua/table"
	"tty8/lua/translate"
)

// An expr is a tree of instructions that has no effect but its value.
type expr struct {
	kind     kind
	op       syntax.Kind
	index    uint8 // of a register or an upvalue
	value    Value // a constant, the *table.Shape of a record, or a pureCall
	operands []*expr
	size     int // the number of operations in the tree
}

type kind uint8

const (
	register kind = iota
	constant
	upValue
	entry      // operands[0][operands[1]]
	length     // #operands[0]
	arithmetic // op, on one operand or two; or with Function as op, a pureCall
	condition  // Not, Equal, Less or LessEqual; it can only be branched on
	list       // a new table of the operands
	record     // a new table with the operands in its slots
)

// maxTreeSize bounds how deep the closures of one statement call each other.
const maxTreeSize = 100

func tree(k kind, op syntax.Kind, operands ...*expr) *expr {
	e := &expr{kind: k, op: op, operands: operands, size: 1}
	for _, operand := range operands {
		e.size += operand.size
	}
	return e
}

func constantExpr(v Value) *expr { return &expr{kind: constant, value: v} }

func (e *expr) isNumberConstant() bool {
	_, ok := number.From(e.value)
	return ok
}

func (e *expr) isStringConstant() bool {
	_, ok := e.value.(string)
	return ok
}

// isComputed reports whether the expression makes a new number.
func (e *expr) isComputed() bool { return e.kind == arithmetic || e.kind == length }

// operation returns the tree for an operator.
func operation(op syntax.Kind, operands ...*expr) *expr {
	switch op {
	case syntax.Hash:
		return tree(length, op, operands...)
	case syntax.Not, syntax.Equal, syntax.Less, syntax.LessEqual:
		return tree(condition, op, operands...)
	case syntax.Greater:
		return tree(condition, syntax.Less, operands[1], operands[0])
	case syntax.GreaterEqual:
		return tree(condition, syntax.LessEqual, operands[1], operands[0])
	}
	return tree(arithmetic, op, operands...)
}

// calculation returns the tree for a helper's postfix program.
func (c *compiler) calculation(program translate.Calculation, args []*expr) *expr {
	var stack []*expr
	for _, step := range []byte(program) {
		top := len(stack) - 1
		switch {
		case step == translate.Operand:
			stack, args = append(stack, args[0]), args[1:]
		case step >= translate.Unary:
			stack[top] = operation(syntax.Kind(step-translate.Unary), stack[top])
		default:
			stack = append(stack[:top-1], c.folded(operation(syntax.Kind(step), stack[top-1], stack[top])))
		}
	}
	return stack[0]
}

// folded returns a binary operation's value, if it is on constants.
func (c *compiler) folded(e *expr) *expr {
	if e.kind != arithmetic || !e.operands[0].isNumberConstant() || !e.operands[1].isNumberConstant() {
		return e
	}
	var scratch Thread
	if v := c.kept(e)(&scratch); !scratch.failed {
		return constantExpr(v)
	}
	return e
}

// constructor returns the tree for a table constructor, or nil if there is no fast case for it.
func (c *compiler) constructor(layout translate.Constructor, argCount int, args func() []*expr) *expr {
	if layout.Packed {
		return nil
	}
	if len(layout.Fields) == 0 {
		return tree(list, 0, args()...)
	}
	shape := c.runtime.Heap.Shape(layout.Names())
	if shape == nil || len(layout.Names()) != argCount {
		return nil
	}
	e := tree(record, 0, args()...)
	e.value = shape
	return e
}

// kept returns a function that gives an expression's value in a form that can be stored anywhere.
func (c *compiler) kept(e *expr) func(*Thread) Value {
	if r := e.index; e.kind == register {
		return func(t *Thread) Value { return t.keepRegister(r) }
	}
	return c.valueExpr(e)
}

// otherValue serves the expressions for which the generated code has no case.
func (c *compiler) otherValue(e *expr) func(*Thread) Value {
	if e.isComputed() {
		return c.numbers().box(c, e)
	}
	values := make([]func(*Thread) Value, len(e.operands))
	for i, operand := range e.operands {
		values[i] = c.kept(operand)
	}
	if e.kind == record {
		shape := e.value.(*table.Shape)
		return func(t *Thread) Value {
			record := shape.NewTable()
			t.fill(record.Slots(), values)
			return record.Value()
		}
	}
	heap := c.runtime.Heap
	return func(t *Thread) Value {
		list := heap.NewArray(len(values))
		t.fill(list.Array(), values)
		return list.Value()
	}
}

func (t *Thread) fill(places []Value, values []func(*Thread) Value) {
	for i, value := range values {
		places[i] = value(t)
	}
}

// A family is the generated code for one Go type that expressions are evaluated in.
type family interface {
	assign(c *compiler, r uint8, e *expr, to exits) statement
	store(c *compiler, target, e *expr, to exits) statement
}

// A numberFamily is a family for numbers.
type numberFamily interface {
	family
	box(c *compiler, e *expr) func(*Thread) Value
	whole(c *compiler, e *expr) func(*Thread) int64
}

// numbers returns the family for the dialect's arithmetic.
func (c *compiler) numbers() numberFamily {
	switch dialect := c.runtime.Dialect; {
	case dialect.Fixed:
		return fixedFamily{}
	case dialect.Integers:
		return mixedFamily{}
	}
	return doubleFamily{}
}

// branch returns the statement that goes to yes if a value counts as true, and otherwise to no.
func (c *compiler) branch(e *expr, yes, no, slow *node) statement {
	switch {
	case e.kind == register:
		r := e.index
		return func(t *Thread) *node { return choose(truthy(t.registers[r]), yes, no) }
	case e.kind != condition:
		value := c.valueExpr(e)
		return func(t *Thread) *node { return t.choose(truthy(value(t)), yes, no, slow) }
	case e.op == syntax.Not:
		return c.branch(e.operands[0], no, yes, slow)
	case e.op == syntax.Equal && !e.operands[0].isComputed() && !e.operands[1].isComputed():
		return c.equality(e.operands[0], e.operands[1], yes, no, slow)
	case c.runtime.Dialect.Integers:
		return c.compareMixed(e, yes, no, slow)
	}
	return c.compareDouble(e, yes, no, slow)
}

func (c *compiler) equality(a, b *expr, yes, no, slow *node) statement {
	if a.kind == constant {
		a, b = b, a
	}
	left, right, r, k := c.valueExpr(a), c.valueExpr(b), a.index, b.value
	switch {
	case b.kind != constant:
		return func(t *Thread) *node { return t.choose(t.equal(left(t), right(t)), yes, no, slow) }
	case a.kind == register && k == nil:
		return func(t *Thread) *node { return choose(t.registers[r] == nil, yes, no) }
	case a.kind == register:
		return func(t *Thread) *node { return choose(t.equal(t.registers[r], k), yes, no) }
	}
	return func(t *Thread) *node { return t.choose(t.equal(left(t), k), yes, no, slow) }
}

func truthy(v Value) bool {
	b, isBool := v.(bool)
	return b || !isBool && v != nil
}

// equal fails the statement if a metamethod is to decide.
func (t *Thread) equal(a, b Value) bool {
	switch x := a.(type) {
	case float64:
		y, ok := number.From(b)
		return ok && number.Float(x).Equal(y)
	case int64:
		y, ok := number.From(b)
		return ok && number.Int(x).Equal(y)
	case string:
		t.fuel -= len(x) >> 10
		y, ok := b.(string)
		return ok && x == y
	case bool:
		y, ok := b.(bool)
		return ok && x == y
	}
	if golua.Identical(a, b) {
		return true
	}
	if x, y := table.As(a), table.As(b); x != nil && y != nil && (x.Metatable() != nil || y.Metatable() != nil) {
		t.failed = t.failed || t.binaryMetamethod(golua.OpEqual, a, b) != nil
	}
	return false
}

func choose(condition bool, yes, no *node) *node {
	if condition {
		return yes
	}
	return no
}

func (t *Thread) choose(condition bool, yes, no, slow *node) *node {
	if t.failed {
		return t.fallBack(slow)
	}
	return choose(condition, yes, no)
}
