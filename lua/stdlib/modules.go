package stdlib

import (
	"tty8/lua"
)

// openModules defines require and package, for carts of several files. Neither reaches a file until the
// host adds a searcher.
func openModules(vm *lua.VM) {
	loaded, preload := vm.NewTable(), vm.NewTable()
	vm.Hold(loaded)
	vm.Hold(preload)
	vm.Define("package.loaded", loaded.Value())
	vm.Define("package.preload", preload.Value())
	vm.Define("package.path", "")
	vm.Define("package.cpath", "")
	vm.Define("package.config", "/\n;\n?\n!\n-\n")
	vm.Define("package.searchers", vm.NewList([]lua.Value{
		vm.Closure(func(t *lua.Thread) int {
			if loader := t.Index(preload.Value(), t.String(1)); loader != nil {
				return t.Return(loader)
			}
			return t.Return("\n\tno field package.preload['" + t.String(1) + "']")
		}),
	}).Value())
	for _, name := range []string{"_G", "coroutine", "debug", "math", "package", "string", "table", "utf8"} {
		loaded.SetField(name, vm.Global(name))
	}
	library, _ := lua.AsTable(vm.Global("package"))
	vm.Hold(library)
	vm.Define("require", vm.Closure(func(t *lua.Thread) int { return t.Return(require(t, t.String(1), library, loaded)) }))
}

func require(t *lua.Thread, name string, library, loaded *lua.Table) lua.Value {
	if module := loaded.Get(name); lua.Truthy(module) {
		return module
	}
	searchers, ok := lua.AsTable(library.Get("searchers"))
	if !ok {
		t.Fail("'package.searchers' must be a table")
	}
	reasons := builder{thread: t}
	for i := 1; searchers.At(i) != nil; i++ {
		found := t.Call(searchers.At(i), name)
		if !lua.IsFunction(found) {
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
