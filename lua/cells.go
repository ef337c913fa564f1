package lua

// This file keeps a program's globals in upvalues, which go-lua reads several times faster than a
// table. Only code that can reach the table of globals could tell, so such a program has none.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tty8/lua/golua"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// seesGlobalsTable reports whether a chunk can reach a global other than by its name.
func seesGlobalsTable(chunk *syntax.Chunk) bool {
	return chunk.UsesEnv || slices.ContainsFunc(chunk.Globals, func(use syntax.GlobalUse) bool {
		return use.Name == "_G" || use.Name == "load"
	})
}

// usesModules reports whether a chunk might ask for the table of globals as the module "_G".
func usesModules(chunk *syntax.Chunk) bool {
	return slices.ContainsFunc(chunk.Globals, func(use syntax.GlobalUse) bool {
		return use.Name == "require" || use.Name == "package"
	})
}

// chooseCells returns the globals that a program mentions most. Among them are functions such as
// "math.floor", if it does nothing to their library but read its fields.
func (vm *VM) chooseCells(chunk *syntax.Chunk) []string {
	if seesGlobalsTable(chunk) {
		return nil
	}
	mentions := map[string]int{}
	otherUses := map[string]int{} // than reading a field
	for _, use := range chunk.Globals {
		switch {
		case use.Role == syntax.Called:
		case use.Role == syntax.Assigned:
			otherUses[use.Name]++
		case use.Field != "":
			otherUses[use.Name]--
		default:
			otherUses[use.Name]++
			mentions[use.Name]++
		}
	}
	for _, use := range chunk.Globals {
		if use.Role == syntax.Read && use.Field != "" && otherUses[use.Name] == 0 && (use.Name == "math" || use.Name == "table") {
			if library, ok := AsTable(vm.Global(use.Name)); ok && library.Get(use.Field) != nil {
				mentions[use.Name+"."+use.Field]++
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(mentions), func(a, b string) int {
		return cmp.Or(mentions[b]-mentions[a], strings.Compare(a, b))
	})
	return names[:min(len(names), translate.MaxCells)]
}

// makeCells moves globals out of their table. A library's fields are only copied.
func (vm *VM) makeCells(names []string) {
	for _, name := range names {
		library, field, dotted := strings.Cut(name, ".")
		value := vm.Global(library)
		if table, ok := AsTable(value); ok && dotted {
			value = table.Get(field)
		}
		vm.globals.SetField(name, nil)
		vm.cells[name] = &golua.UpValue{Home: value}
	}
}

// joinCells gives a chunk the cells in place of its own stand-ins for them.
func (vm *VM) joinCells(chunk *golua.Closure) {
	for i, desc := range chunk.Prototype.UpValues {
		if name, ok := translate.CellName(desc.Name); ok {
			chunk.UpValues[i] = vm.cells[name]
		}
	}
}

// compileWithoutCells makes later code reach the cells through the table of globals.
func (vm *VM) compileWithoutCells() {
	vm.options.Cells = nil
	vm.exposeCells()
}

// exposeCells lets the table of globals lead to the cells.
func (vm *VM) exposeCells() {
	if len(vm.cells) == 0 || vm.globals.Metatable() != nil {
		return
	}
	cellArg := func(t *Thread) *golua.UpValue {
		name, _ := t.Arg(2).(string)
		return vm.cells[name]
	}
	meta := NewTable()
	meta.SetField("__index", vm.Closure(func(t *Thread) int {
		if cell := cellArg(t); cell != nil {
			return t.Return(cell.Home)
		}
		return 0
	}))
	meta.SetField("__newindex", vm.Closure(func(t *Thread) int {
		if cell := cellArg(t); cell != nil {
			cell.Home = t.Arg(3)
		} else {
			t.RawSet(vm.globals, t.Arg(2), t.Arg(3))
		}
		return 0
	}))
	meta.SetField("__pairs", vm.Closure(func(t *Thread) int {
		all := &Table{Array: slices.Clone(vm.globals.Array), Hash: maps.Clone(vm.globals.Hash)}
		for name, cell := range vm.cells {
			if !strings.Contains(name, ".") {
				all.SetField(name, cell.Home)
			}
		}
		return t.ReturnAll(vm.next, all.Value(), nil)
	}))
	vm.globals.SetMetatable(meta)
}

// Global returns a global variable.
func (vm *VM) Global(name string) Value {
	if cell := vm.cells[name]; cell != nil {
		return cell.Home
	}
	return vm.globals.Get(name)
}

// SetGlobal sets a global variable.
func (vm *VM) SetGlobal(name string, v Value) {
	if cell := vm.cells[name]; cell != nil {
		cell.Home = v
	} else {
		vm.globals.SetField(name, v)
	}
}
