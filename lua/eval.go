package lua

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tty8/lua/golua"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// Eval evaluates an expression, or else runs statements, among the globals, and returns the results
// as tostring gives them. Its error is an *[Error], which names the code as file.
func (vm *VM) Eval(file, code string) ([]string, error) {
	return vm.eval(scope{}, file, code, (*Thread).ToString)
}

// Inspect is Eval for a person at a console: the code sees the program's top-level locals too, and
// the results show what tables hold.
func (vm *VM) Inspect(file, code string) ([]string, error) {
	return vm.eval(vm.program.scope(), file, code, (*Thread).describe)
}

func (vm *VM) eval(s scope, file, code string, show func(*Thread, Value) string) (texts []string, err error) {
	err = vm.withThread(file, func(t *Thread) error {
		fn, err := t.compileIn(s, file, "return "+code)
		if err != nil {
			fn, err = t.compileIn(s, file, code)
		}
		if err != nil {
			return err
		}
		s.bind(fn)
		t.Push(fn)
		t.pushAll(s.varargs)
		t.hot.Call(len(s.varargs), golua.AllResults)
		for i := range t.ArgCount() {
			texts = append(texts, show(t, t.Arg(i+1)))
		}
		return nil
	})
	return texts, err
}

// compileAmong returns body as a function that has the named locals as its upvalues.
func (t *Thread) compileAmong(from origin, locals []string, body syntax.Block) (Value, error) {
	wrapper := syntax.Block{&syntax.ReturnStmt{Values: []syntax.Expr{&syntax.FuncExpr{Name: translate.MainChunk, Vararg: true, Body: body}}}}
	if len(locals) > 0 {
		wrapper = slices.Insert(wrapper, 0, syntax.Stmt(&syntax.LocalStmt{Names: locals}))
	}
	loader, err := t.compile(from, wrapper, t.vm.globals.Value())
	if err != nil {
		return nil, err
	}
	return t.Call(loader), nil
}

// compileAtTopLevel returns body as a function that shares the named top-level locals with its
// unit. Those that the unit lacks are added to it.
func (t *Thread) compileAtTopLevel(from origin, locals []string, body syntax.Block) (Value, error) {
	fn, err := t.compileAmong(from, locals, body)
	if err != nil {
		return nil, err
	}
	closure := golua.AsClosure(fn)
	for i, desc := range closure.Prototype.UpValues {
		if local := from.unit.topLevel[desc.Name]; local != nil {
			closure.UpValues[i] = local
		} else if desc.IsLocal {
			from.unit.topLevel[desc.Name] = closure.UpValues[i]
		}
	}
	return fn, nil
}

// keepLocals is the Keep helper.
func keepLocals(t *Thread) int {
	closure := golua.AsClosure(t.Arg(1))
	u := originOf(closure.Prototype).unit
	u.topLevel = map[string]*golua.UpValue{}
	for i, desc := range closure.Prototype.UpValues {
		if desc.IsLocal {
			u.topLevel[desc.Name] = closure.UpValues[i]
		}
	}
	return 0
}

// How much of a value describe shows.
const (
	describedDepth   = 3
	describedEntries = 200 // in all
	describedBytes   = 500 // of a string
)

// describe writes a value as it would be typed.
func (t *Thread) describe(v Value) string {
	d := describer{thread: t, entries: describedEntries}
	return d.value(v, describedDepth)
}

type describer struct {
	thread  *Thread
	entries int // that may yet be shown
}

func (d *describer) value(v Value, depth int) string {
	table, isTable := AsTable(v)
	switch text, isString := v.(string); {
	case isString:
		return quoteStart(text, describedBytes)
	case isTable && d.thread.vm.Metamethod(v, "__tostring") == nil:
		return d.table(table, depth)
	case isObject(v) && !isTable:
		return TypeName(v)
	}
	return d.thread.ToString(v)
}

// quoteStart quotes up to limit bytes of a string, on one line.
func quoteStart(text string, limit int) string {
	if len(text) > limit {
		return quoteStart(text[:limit], limit) + "..."
	}
	return strings.ReplaceAll(Quote(text), "\\\n", `\n`)
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func (d *describer) table(table *Table, depth int) string {
	var entries []string
	for key, v := table.Next(nil); key != nil; key, v = table.Next(key) {
		if depth == 0 || d.entries == 0 {
			entries = append(entries, "...")
			break
		}
		d.entries--
		entry := d.value(v, depth-1)
		if name, _ := key.(string); identifier.MatchString(name) {
			entry = name + " = " + entry
		} else if key != d.thread.vm.Integer(len(entries)+1) {
			entry = fmt.Sprintf("[%s] = %s", d.value(key, 0), entry)
		}
		entries = append(entries, entry)
	}
	return "{" + strings.Join(entries, ", ") + "}"
}
