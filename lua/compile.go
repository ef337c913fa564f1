package lua

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"tty8/lua/golua"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// maxConstants is what go-lua can address in one function.
const maxConstants = 1<<18 - 2

// An origin says where a function's source is.
type origin struct {
	file, name string
	path       string // finds the same function in an edited source: see assignPaths
	secondary  bool   // from load or Eval: an error is culprit on the cart's line that led to it
}

// originOf returns what annotate left among the function's constants.
func originOf(p *golua.Prototype) *origin { return p.Constants[len(p.Constants)-1].(*origin) }

// Load compiles a program's source to a function. Its error is an *[Error].
func (vm *VM) Load(file, source string) (main Value, err error) {
	vm.source = source
	err = vm.withThread(file, func(t *Thread) error {
		chunk, err := t.parseChunk(source)
		if err != nil {
			return err
		}
		body := translate.KeepLocals(chunk.Body)
		if !vm.compiled { // or code that was compiled without cells would miss them
			vm.options.Cells = vm.chooseCells(chunk)
			if loader, err := t.compileLoader(origin{file: file}, body); err == nil {
				vm.makeCells(vm.options.Cells)
				if usesModules(chunk) {
					vm.exposeCells()
				}
				main = t.instantiate(loader, vm.globals.Value())
				return nil
			}
			vm.options.Cells = nil // they may have taken a function past its limit on upvalues
		}
		main, err = t.compile(origin{file: file}, body, vm.globals.Value())
		return err
	})
	return main, err
}

// Compile returns source as a function whose globals are env, as Lua's load does. Its error is a
// *[syntax.Error].
func (t *Thread) Compile(name, source string, env Value) (Value, error) {
	body, err := t.parse(source)
	if err != nil {
		return nil, err
	}
	return t.compile(origin{file: name, secondary: true}, body, env)
}

// withThread calls work where it may call Lua. Work's own error is a syntax error in file.
// Either kind comes back as an *Error.
func (vm *VM) withThread(file string, work func(*Thread) error) error {
	var own error
	_, err := vm.Call(vm.Closure(func(t *Thread) int {
		own = work(t)
		return 0
	}))
	if fault, ok := errors.AsType[*syntax.Error](own); ok {
		return &Error{File: file, Line: fault.Line, Message: fault.Message}
	}
	return err
}

func (t *Thread) parse(source string) (syntax.Block, error) {
	chunk, err := t.parseChunk(source)
	if err != nil {
		return nil, err
	}
	return chunk.Body, nil
}

// parseChunk also readies the VM for what source needs. Its error is a *syntax.Error.
func (t *Thread) parseChunk(source string) (*syntax.Chunk, error) {
	t.Work(len(source))
	chunk, err := syntax.Parse(source, t.vm.dialect)
	if err != nil {
		return nil, err
	}
	t.vm.options.Guards |= translate.GuardsFor(chunk)
	if seesGlobalsTable(chunk) {
		t.vm.compileWithoutCells() // it may have another _ENV
	} else if usesModules(chunk) {
		t.vm.exposeCells()
	}
	return chunk, nil
}

// compile returns body as a function whose globals are env. Its error is a *syntax.Error.
func (t *Thread) compile(from origin, body syntax.Block, env Value) (Value, error) {
	loader, err := t.compileLoader(from, body)
	if err != nil && t.vm.options.Cells != nil { // they may have taken a function past its limit on upvalues
		t.vm.compileWithoutCells()
		loader, err = t.compileLoader(from, body)
	}
	if err != nil {
		return nil, err
	}
	return t.instantiate(loader, env), nil
}

// compileLoader returns a translate.Program as a function.
func (t *Thread) compileLoader(from origin, body syntax.Block) (Value, error) {
	t.vm.compiled = true
	program, err := translate.Translate(body, t.vm.options)
	if err != nil {
		return nil, err
	}
	loader, err := t.compileInGoLua(program)
	if err != nil {
		return nil, err
	}
	names := append([]string{""}, program.Functions...)
	if _, err := annotate(golua.AsClosure(loader).Prototype, from, names, program.Lines); err != nil {
		return nil, err
	}
	return loader, nil
}

func (t *Thread) instantiate(loader, env Value) Value {
	main := t.Call(loader, t.vm.programArgs(env)...)
	t.vm.joinCells(golua.AsClosure(main))
	assignPaths(golua.AsClosure(main).Prototype)
	return main
}

// programArgs returns the values of translate.Parameters.
func (vm *VM) programArgs(env Value) []Value {
	return append([]Value{env, vm.globals.Value(), math.NaN()}, vm.helpers[:]...)
}

// compileInGoLua has go-lua compile translated code. All that it can object to is size.
func (t *Thread) compileInGoLua(program *translate.Program) (Value, error) {
	l := golua.NewState().API() // so that how deep t is in calls does not count as nesting
	l.PushGoFunction(func(l *golua.API) int {
		defer panicAsError()
		if err := l.Load(watchedReader{strings.NewReader(program.Code), t}, "=go", "t"); err != nil {
			panic(err)
		}
		return 1
	})
	err := l.ProtectedCall(0, 1, 0)
	if err == nil {
		return l.ToValue(-1), nil
	}
	if abort, ok := err.(*Error); ok {
		panic(abort)
	}
	line := 1
	text, _ := l.ToString(-1)
	fmt.Sscanf(text, "go:%d:", &line) // it has no line for some faults
	return nil, tooComplex(program.Lines[min(line, len(program.Lines)-1)])
}

// panicAsError, when deferred, makes any panic one that go-lua's ProtectedCall can catch.
func panicAsError() {
	switch cause := recover().(type) {
	case nil:
	case error:
		panic(cause)
	default:
		panic(fmt.Errorf("%v", cause))
	}
}

func tooComplex(line int) error {
	return &syntax.Error{Line: line, Message: "this function is too complex: it is over a limit on locals, constants, nesting or length"}
}

// A watchedReader lets the watchdog see a compile, which runs no instructions.
type watchedReader struct {
	io.Reader
	thread *Thread
}

func (r watchedReader) Read(p []byte) (int, error) {
	r.thread.checkLimits()
	return r.Reader.Read(p)
}

// annotate gives compiled functions their source's lines and names, and refuses those that go-lua
// has silently overfilled. It returns the names that are left.
func annotate(p *golua.Prototype, from origin, names []string, lines []int) (left []string, err error) {
	if p.MaxStackSize > translate.MaxRegisters || len(p.Constants) > maxConstants {
		return nil, tooComplex(lines[p.LineDefined])
	}
	for i, line := range p.LineInfo {
		p.LineInfo[i] = int32(lines[line])
	}
	from.name, left = names[0], names[1:]
	p.Constants = append(p.Constants, &from)
	for i := range p.Prototypes {
		if left, err = annotate(&p.Prototypes[i], from, left, lines); err != nil {
			return nil, err
		}
	}
	return left, nil
}
