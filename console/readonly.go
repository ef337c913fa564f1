package console

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tty8/carts/include"
	"tty8/lua/syntax"
)

// readOnlyBuiltins are the functions, of Lua or of any machine, that change nothing and call nothing.
const readOnlyBuiltins = " abs all ceil count dget fget flr ipairs max mget mid min next pairs peek peek2 peek4 rawget rawlen" +
	" select sgn sqrt t time tonum tonumber type math.abs math.ceil math.floor math.fmod math.log math.max math.min" +
	" math.sqrt math.tointeger "

// A readOnlyCheck finds what would let an expression change a program's state, or loop for ever.
type readOnlyCheck struct {
	source  *include.Source
	dialect syntax.Dialect

	functions map[string][]*syntax.FuncExpr // top-level ones, by the last part of their names; nil until needed
	finished  map[*syntax.FuncExpr]bool     // false while a function is being checked
	locals    []string                      // in scope, of the function being checked
	err       error                         // the first problem
}

// checkReadOnly returns an error unless an expression, and the functions of source that it calls, only
// read variables. It cannot see metamethods. With no source, it allows any call.
func checkReadOnly(expr syntax.Expr, source *include.Source, dialect syntax.Dialect) error {
	c := readOnlyCheck{source: source, dialect: dialect, finished: map[*syntax.FuncExpr]bool{}}
	c.exprs(expr)
	return c.err
}

func (c *readOnlyCheck) refuse(reason string) { c.err = cmp.Or(c.err, errors.New(reason)) }

func (c *readOnlyCheck) exprs(list ...syntax.Expr) {
	for _, expr := range list {
		switch e := expr.(type) {
		case *syntax.IndexExpr:
			c.exprs(e.Object, e.Key)
		case *syntax.ParenExpr:
			c.exprs(e.X)
		case *syntax.UnaryExpr:
			c.exprs(e.X)
		case *syntax.BinaryExpr:
			c.exprs(e.X, e.Y)
		case *syntax.ChainExpr:
			c.exprs(e.Operands...)
		case *syntax.TableExpr:
			for _, field := range e.Fields {
				c.exprs(field.Key, field.Value)
			}
		case *syntax.FuncExpr:
			c.refuse("it defines a function")
		case *syntax.CallExpr:
			c.exprs(e.Func)
			c.exprs(e.Args...)
			if c.source != nil {
				c.call(e)
			}
		}
	}
}

func (c *readOnlyCheck) call(call *syntax.CallExpr) {
	name := strings.TrimSuffix(dottedName(call.Func)+"."+call.Method, ".")
	var defined []*syntax.FuncExpr
	if !slices.Contains(c.locals, name) {
		defined = c.definitions(name)
	}
	if len(defined) == 0 && !strings.Contains(readOnlyBuiltins, " "+name+" ") {
		c.refuse(fmt.Sprintf("it calls %.40s", name))
	}
	for _, fn := range defined {
		finished, seen := c.finished[fn]
		if seen && !finished {
			c.refuse(fmt.Sprintf("%.40s calls itself", name))
		}
		if !seen {
			outer := c.locals
			c.finished[fn], c.locals = false, nil
			c.block(fn.Body, fn.Params...)
			c.finished[fn], c.locals = true, outer
		}
	}
}

// dottedName returns a name such as "math.floor", with "?" for each part that is computed.
func dottedName(expr syntax.Expr) string {
	switch e := expr.(type) {
	case *syntax.NameExpr:
		return e.Name
	case *syntax.IndexExpr:
		if key, ok := e.Key.(*syntax.StringExpr); ok {
			return dottedName(e.Object) + "." + key.Value
		}
	}
	return "?"
}

// definitions returns the program's functions that a name may mean. Any table's field may be any other's.
func (c *readOnlyCheck) definitions(name string) []*syntax.FuncExpr {
	key := func(name string) string { return name[max(strings.LastIndexAny(name, ".:"), 0):] }
	if c.functions != nil {
		return c.functions[key(name)]
	}
	c.functions = map[string][]*syntax.FuncExpr{}
	chunk, err := syntax.Parse(c.source.Text, c.dialect)
	if err != nil {
		return nil
	}
	for _, stmt := range chunk.Body {
		var values []syntax.Expr
		switch s := stmt.(type) {
		case *syntax.AssignStmt:
			values = s.Values
		case *syntax.LocalStmt:
			values = s.Values
		case *syntax.LocalFuncStmt:
			values = []syntax.Expr{s.Func}
		}
		for _, value := range values {
			if fn, ok := value.(*syntax.FuncExpr); ok {
				k := key(strings.ReplaceAll(fn.Name, ":", "."))
				c.functions[k] = append(c.functions[k], fn)
			}
		}
	}
	return c.functions[key(name)]
}

func (c *readOnlyCheck) block(body syntax.Block, declared ...string) {
	outer := len(c.locals)
	c.locals = append(c.locals, declared...)
	for _, stmt := range body {
		c.stmt(stmt)
	}
	c.locals = c.locals[:outer]
}

func (c *readOnlyCheck) stmt(stmt syntax.Stmt) {
	switch s := stmt.(type) {
	case *syntax.LocalStmt:
		c.exprs(s.Values...)
		c.locals = append(c.locals, s.Names...)
	case *syntax.AssignStmt:
		c.assign(s.Targets...)
		c.exprs(s.Values...)
	case *syntax.OpAssignStmt:
		c.assign(s.Target)
		c.exprs(s.Value)
	case *syntax.CallStmt:
		c.exprs(s.Call)
	case *syntax.ReturnStmt:
		c.exprs(s.Values...)
	case *syntax.DoStmt:
		c.block(s.Body)
	case *syntax.IfStmt:
		for _, clause := range s.Clauses {
			c.exprs(clause.Cond)
			c.block(clause.Body)
		}
		c.block(s.Else)
	case *syntax.ForStmt:
		c.exprs(s.Range...)
		c.block(s.Body, s.Name)
	case *syntax.ForInStmt:
		if _, isCall := s.Values[0].(*syntax.CallExpr); !isCall && dottedName(s.Values[0]) != "next" {
			c.refuse("it has an iterator of its own")
		}
		c.exprs(s.Values...)
		c.block(s.Body, s.Names...)
	case *syntax.LocalFuncStmt:
		c.exprs(s.Func)
	case *syntax.WhileStmt, *syntax.RepeatStmt, *syntax.GotoStmt:
		c.refuse("it has a loop other than for")
	}
}

func (c *readOnlyCheck) assign(targets ...syntax.Expr) {
	for _, target := range targets {
		if name := dottedName(target); !slices.Contains(c.locals, name) {
			c.refuse(fmt.Sprintf("it assigns to %.40s", name))
		}
	}
}
