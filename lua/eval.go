package lua

import (
	"slices"

	"tty8/lua/golua"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// Eval evaluates an expression, or else runs statements, among the globals, and returns the results
// as tostring gives them, except that they show what tables hold. Its error is an *[Error], which names the code as file.
func (vm *VM) Eval(file, code string) ([]string, error) {
	return vm.eval(scope{}, file, code, (*Thread).expand)
}

// Inspect is Eval for a person at a console: the code sees the program's top-level locals too, and
// the results show what tables hold.
func (vm *VM) Inspect(file, code string) ([]string, error) {
	return vm.eval(vm.program.scope(), file, code, (*Thread).describe)
}

func (vm *VM) eval(s scope, file, code string, show func(*Thread, Value) string) (texts []string, err error) {
	vm.evaluations++
	defer func() { vm.evaluations-- }()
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
