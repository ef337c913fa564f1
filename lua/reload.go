package lua

import (
	"fmt"
	"maps"
	"slices"

	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// Reload applies an edited source to the running program, and keeps its state.
//
// Every function takes its new code in place, wherever it has been stored. Top-level definitions
// run only if they are new or their text has changed. It returns the names of functions that must
// keep their old code: those that a coroutine is inside, or that now use a local of a call that has
// ended. Its error is an *[Error]; after a syntax error nothing has changed.
func (vm *VM) Reload(file, source string) (stale []string, err error) {
	if vm.topLevel == nil {
		return nil, &Error{File: file, Message: "the top-level code has not run, so there is nothing to reload into"}
	}
	err = vm.withThread(file, func(t *Thread) error {
		old, _ := t.parse(vm.source) // it has parsed before
		body, err := t.parse(source)
		if err != nil {
			return err
		}
		main, err := t.compile(origin{file: file}, body, vm.globals.Value())
		if err != nil {
			return err
		}
		define, err := t.compileAtTopLevel(origin{file: file}, body.Locals(), syntax.ChangedDefinitions(old, body, vm.outline))
		if err != nil {
			return err
		}
		stale = vm.swapCode(closureOf(main).prototype)
		t.Call(define)
		vm.source = source // only now, so that definitions that failed are tried again
		return nil
	})
	return stale, err
}

// outline cannot fail on code that has been translated before.
func (vm *VM) outline(e syntax.Expr) string {
	text, _ := translate.Outline(e, vm.dialect)
	return text
}

// assignPaths names each function inside p by the names of those around it. Functions that share a
// name are told apart by their order, for as long as their number stays the same.
func (p *prototype) assignPaths() {
	total, seen := map[string]int{}, map[string]int{}
	for i := range p.prototypes {
		total[p.prototypes[i].origin().name]++
	}
	for i := range p.prototypes {
		inner := &p.prototypes[i]
		if from := inner.origin(); from.name != translate.MainChunk {
			seen[from.name]++
			from.path = fmt.Sprintf("%s/%s %d of %d", p.origin().path, from.name, seen[from.name], total[from.name])
		}
		inner.assignPaths()
	}
}

// A replacement is a function's new code.
type replacement struct {
	*prototype
	topLevel []bool // whether each upvalue belongs to the top level, rather than to some call
}

func (r replacement) addInner(byPath map[string]replacement) {
	for i := range r.prototypes {
		inner := replacement{prototype: &r.prototypes[i]}
		for _, desc := range inner.upValues {
			inner.topLevel = append(inner.topLevel, r.origin().path == "" || !desc.isLocal && r.topLevel[desc.index])
		}
		byPath[inner.origin().path] = inner
		inner.addInner(byPath)
	}
}

func (vm *VM) swapCode(main *prototype) (stale []string) {
	replacements := map[string]replacement{}
	replacement{prototype: main}.addInner(replacements)
	shared := maps.Clone(vm.topLevel)
	for i, v := range vm.programArgs(vm.globals.Value()) {
		shared[translate.Parameters()[i]] = &upValue{home: v}
	}
	for name, cell := range vm.cells {
		shared[translate.CellVariable(name)] = cell
	}

	var closures []*luaClosure
	active := map[*luaClosure]bool{}
	vm.walkHeap(func(object Value) {
		if c := closureOf(object); c != nil && !c.prototype.origin().secondary {
			closures = append(closures, c)
		}
	})
	threads := slices.Collect(maps.Keys(vm.coroutines.started))
	for task := range vm.tasks {
		threads = append(threads, task.thread)
	}
	for _, t := range threads {
		for call := t.s.callInfo; call != nil; call = call.previous {
			active[closureOf(t.s.stack[call.function])] = true
		}
	}
	for _, c := range closures {
		r, found := replacements[c.prototype.origin().path]
		if found && (active[c] || !c.replace(r, shared)) && !c.prototype.sameCode(r.prototype) {
			stale = append(stale, r.origin().name)
		}
	}
	slices.Sort(stale)
	return slices.Compact(stale)
}

// replace gives c new code, unless that needs a variable which is beyond reach.
func (c *luaClosure) replace(r replacement, shared map[string]*upValue) bool {
	upValues := make([]*upValue, len(r.upValues))
	for i, desc := range r.upValues {
		if own := slices.IndexFunc(c.prototype.upValues, func(old upValueDesc) bool { return old.name == desc.name }); own >= 0 {
			upValues[i] = c.upValues[own]
		} else if upValues[i] = shared[desc.name]; upValues[i] == nil || !r.topLevel[i] {
			return false
		}
	}
	c.prototype.cache = nil // it may be c, which no longer fits
	c.prototype, c.upValues = r.prototype, upValues
	return true
}

func (p *prototype) sameCode(other *prototype) bool {
	literals := func(p *prototype) []Value { return p.constants[:len(p.constants)-1] }
	return slices.Equal(p.code, other.code) && slices.Equal(literals(p), literals(other)) && slices.Equal(p.upValues, other.upValues)
}
