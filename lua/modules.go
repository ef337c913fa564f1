package lua

import "strings"

// openModules defines require and package, for carts that a bundler has joined from several files,
// and as much of debug as needs no view into the interpreter. None of them reaches a file.
func (vm *VM) openModules() {
	loaded, preload := NewTable(), NewTable()
	vm.Hold(loaded)
	vm.Hold(preload)
	vm.define("package.loaded", loaded.Value())
	vm.define("package.preload", preload.Value())
	vm.define("package.path", "")
	vm.define("package.searchers", NewList([]Value{
		vm.Closure(func(t *Thread) int {
			if loader := t.Index(preload.Value(), t.String(1)); loader != nil {
				return t.Return(loader)
			}
			return t.Return("\n\tno field package.preload['" + t.String(1) + "']")
		}),
		vm.Closure(func(t *Thread) int { return t.Return("\n\ta cart cannot read files") }),
	}).Value())
	vm.define("debug.traceback", vm.Closure(describeCalls))
	for _, name := range []string{"_G", "coroutine", "debug", "math", "package", "string", "table", "utf8"} {
		loaded.SetField(name, vm.Global(name))
	}
	library, _ := AsTable(vm.Global("package"))
	vm.Hold(library)
	vm.define("require", vm.Closure(func(t *Thread) int { return t.Return(t.require(t.String(1), library, loaded)) }))
}

func (t *Thread) require(name string, library, loaded *Table) Value {
	if module := loaded.Get(name); Truthy(module) {
		return module
	}
	searchers, ok := AsTable(library.Get("searchers"))
	if !ok {
		t.Fail("'package.searchers' must be a table")
	}
	reasons := builder{thread: t}
	for i := 1; searchers.At(i) != nil; i++ {
		found := t.Call(searchers.At(i), name)
		if !IsFunction(found) {
			reason, _ := found.(string)
			reasons.add(reason)
			continue
		}
		if module := t.Call(found, name); module != nil {
			loaded.SetField(name, module)
		} else if loaded.Get(name) == nil {
			loaded.SetField(name, true)
		}
		return loaded.Get(name)
	}
	t.Fail("module '%s' not found:%s", name, reasons.String())
	return nil
}

func describeCalls(t *Thread) int {
	message, isText := t.vm.toText(t.Arg(1))
	if t.Has(1) && !isText {
		return t.Return(t.Arg(1))
	}
	text := builder{thread: t}
	text.add(strings.TrimPrefix(message+"\nstack traceback:", "\n"))
	for _, call := range t.traceback(nil) {
		text.add("\n\t" + call.String())
	}
	return t.Return(text.String())
}
