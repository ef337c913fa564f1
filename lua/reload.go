package lua

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tty8/lua/golua"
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
	if vm.program.topLevel == nil {
		return nil, &Error{File: file, Message: "the top-level code has not run, so there is nothing to reload into"}
	}
	return vm.reload(vm.program, file, source)
}

func (vm *VM) reload(u *unit, file, source string) (stale []string, err error) {
	from := origin{file: file, unit: u}
	err = vm.withThread(file, func(t *Thread) error {
		old, _ := u.parse(t, u.source) // it has parsed before
		body, err := u.parse(t, source)
		if err != nil {
			return err
		}
		earlier := u.prototypes()
		main, err := t.compile(from, body, vm.globals.Value())
		if err != nil {
			return err
		}
		define, err := t.compileAtTopLevel(from, body.Locals(), syntax.ChangedDefinitions(old, body, vm.outline))
		if err != nil {
			return err
		}
		stale = vm.swapCode(u, golua.AsClosure(main).Prototype)
		renumber(earlier, cmp.Or(u.numbered, u.source), source)
		u.numbered = source
		t.Call(define)
		u.source = source // only now, so that definitions that failed are tried again
		return nil
	})
	return stale, err
}

// outline cannot fail on code that has been translated before.
func (vm *VM) outline(e syntax.Expr) string {
	text, _ := translate.Outline(e, vm.translateOptions())
	return text
}

// assignPaths names each function inside p by the names of those around it. Functions that share a
// name are told apart by their order, for as long as their number stays the same.
func assignPaths(p *golua.Prototype) {
	total, seen := map[string]int{}, map[string]int{}
	for i := range p.Prototypes {
		total[originOf(&p.Prototypes[i]).name]++
	}
	for i := range p.Prototypes {
		inner := &p.Prototypes[i]
		if from := originOf(inner); from.name != translate.MainChunk {
			seen[from.name]++
			from.path = fmt.Sprintf("%s/%s %d of %d", originOf(p).path, from.name, seen[from.name], total[from.name])
		}
		assignPaths(inner)
	}
}

// A replacement is a function's new code.
type replacement struct {
	*golua.Prototype
	topLevel []bool // whether each upvalue belongs to the top level, rather than to some call
}

func (r replacement) addInner(byPath map[string]replacement) {
	for i := range r.Prototypes {
		inner := replacement{Prototype: &r.Prototypes[i]}
		for _, desc := range inner.UpValues {
			inner.topLevel = append(inner.topLevel, originOf(r.Prototype).path == "" || !desc.IsLocal && r.topLevel[desc.Index])
		}
		byPath[originOf(inner.Prototype).path] = inner
		inner.addInner(byPath)
	}
}

func (vm *VM) swapCode(u *unit, main *golua.Prototype) (stale []string) {
	replacements := map[string]replacement{}
	replacement{Prototype: main}.addInner(replacements)
	shared := maps.Clone(u.topLevel)
	for i, v := range vm.programArgs(vm.globals.Value()) {
		shared[translate.Parameters()[i]] = &golua.UpValue{Home: v}
	}

	var closures []*golua.Closure
	active := map[*golua.Closure]bool{}
	vm.walkHeap(func(object Value) {
		if c := golua.AsClosure(object); c != nil && originOf(c.Prototype).unit == u && !originOf(c.Prototype).secondary {
			closures = append(closures, c)
		}
	})
	for _, t := range vm.threads() {
		for call := t.s.CallInfo; call != nil; call = call.Previous {
			active[golua.AsClosure(t.s.Stack[call.Function])] = true
		}
	}
	for _, c := range closures {
		r, found := replacements[originOf(c.Prototype).path]
		if found && (active[c] || !r.applyTo(c, shared)) && !sameCode(c.Prototype, r.Prototype) {
			stale = append(stale, originOf(r.Prototype).name)
		}
	}
	slices.Sort(stale)
	return slices.Compact(stale)
}

// applyTo gives c the new code, unless that needs a variable which is beyond reach.
func (r replacement) applyTo(c *golua.Closure, shared map[string]*golua.UpValue) bool {
	upValues := make([]*golua.UpValue, len(r.UpValues))
	for i, desc := range r.UpValues {
		if own := slices.IndexFunc(c.Prototype.UpValues, func(old golua.UpValueDesc) bool { return old.Name == desc.Name }); own >= 0 {
			upValues[i] = c.UpValues[own]
		} else if shared[desc.Name] != nil && r.topLevel[i] {
			upValues[i] = shared[desc.Name]
		} else {
			return false
		}
	}
	c.Prototype.Cache = nil // it may be c, which no longer fits
	c.Prototype, c.UpValues = r.Prototype, upValues
	return true
}

func sameCode(p, other *golua.Prototype) bool {
	literals := func(p *golua.Prototype) []Value { return p.Constants[:len(p.Constants)-addedConstants] }
	return slices.Equal(p.Code, other.Code) && slices.Equal(literals(p), literals(other)) && slices.Equal(p.UpValues, other.UpValues)
}
