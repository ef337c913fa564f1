package console

// This file lets require find the files beside a cart.

import (
	"errors"
	"io/fs"
	"strings"

	"tty8/carts/format"
	"tty8/lua"
	"tty8/lua/syntax"
)

const (
	defaultPackagePath = "./?.lua;./?/init.lua"
	maxPackagePath     = 4096 // bytes
)

// openModuleFiles makes [Host.searchFiles] the second of package.searchers, as in Lua.
func (h *Host) openModuleFiles() {
	library, _ := lua.AsTable(h.Lua.Global("package"))
	searchers, _ := lua.AsTable(library.Get("searchers"))
	library.SetField("path", defaultPackagePath)
	searchers.SetAt(2, h.Lua.Closure(func(t *lua.Thread) int { return h.searchFiles(t, library) }))
}

// searchFiles returns a module's code as a function, or else says where it has looked.
func (h *Host) searchFiles(t *lua.Thread, library *lua.Table) int {
	const openCost = 10_000 // so that the watchdog sees a loop of failed searches
	name, templates := t.String(1), t.ToString(library.Get("path"))
	if len(templates) > maxPackagePath || len(name) > maxPackagePath {
		t.Fail("package.path and a module's name cannot have more than %d characters", maxPackagePath)
	}
	var tried strings.Builder
	for _, path := range modulePaths(name, templates) {
		t.Work(openCost)
		m, err := readModule(h.Cart, name, path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			tried.WriteString("\n\tno file '" + path + "'")
		case err != nil:
			tried.WriteString("\n\tcannot read '" + path + "': " + err.Error())
		default:
			return t.Return(h.loadModule(t, m))
		}
	}
	return t.Return(tried.String())
}

func (h *Host) loadModule(t *lua.Thread, m module) lua.Value {
	file := format.RelativeName(h.Cart, m.path)
	loader, err := t.Compile(file, m.code, h.Lua.Globals().Value())
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		t.Fail("error loading module '%s': %s:%d: %s", m.name, file, fault.Line, fault.Message)
	}
	h.modules[m.path] = m
	return loader
}

// checkSyntax returns the first syntax error in a file's code, as a *[Fault].
func checkSyntax(machine *Machine, file, code string) error {
	_, err := syntax.Parse(code, machine.Dialect)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return &Fault{File: file, Line: fault.Line, Message: fault.Message}
	}
	return err
}
