package console

// This file lets require find the files beside a cart.

import (
	"errors"
	"io/fs"
	"maps"
	"regexp"
	"slices"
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

// moduleSyntaxError matches the message of [Host.loadModule], so that the fault can be placed in the module.
var moduleSyntaxError = regexp.MustCompile(`(?s)^error loading module '.*?': (.*?):(\d+): (.*)$`)

func (h *Host) loadModule(t *lua.Thread, m module) lua.Value {
	file := format.RelativeName(h.Cart, m.path)
	loader, err := t.LoadModule(file, m.code)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		t.Fail("error loading module '%s': %s:%d: %s", m.name, file, fault.Line, fault.Message)
	}
	h.modules[m.path] = m
	return loader
}

// editedModules returns the modules that the cart has required and whose files have changed since.
func (h *Host) editedModules() (edited []module, err error) {
	for _, path := range slices.Sorted(maps.Keys(h.modules)) {
		before := h.modules[path]
		m, err := readModule(h.Cart, before.name, path)
		if err != nil || m.code == before.code { // If its file has gone, a module stays loaded, as in Lua.
			continue
		}
		if err := checkSyntax(h.machine, format.RelativeName(h.Cart, path), m.code); err != nil {
			return nil, err
		}
		edited = append(edited, m)
	}
	return edited, nil
}

// requireListed runs the top-level statements of some code that only require a module. They define
// nothing, so a reload would otherwise skip a new one.
func (h *Host) requireListed(chunk *syntax.Chunk) error {
	for _, stmt := range chunk.Body {
		s, ok := stmt.(*syntax.CallStmt)
		if !ok || len(s.Call.Args) != 1 {
			continue
		}
		function, isName := s.Call.Func.(*syntax.NameExpr)
		name, isString := s.Call.Args[0].(*syntax.StringExpr)
		if isName && isString && function.Global && function.Name == "require" {
			if _, err := h.Lua.Call(h.Lua.Global("require"), name.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// reloadModules loads the modules that have been added to the cart, and updates those that have been edited.
// After a syntax error in any file, nothing has changed.
func (h *Host) reloadModules() (stale []string, err error) {
	main, err := syntax.Parse(h.source.Text, h.machine.Dialect)
	if err != nil {
		return nil, nil // Reloading the cart's own code reports it.
	}
	edited, err := h.editedModules()
	if err != nil {
		return nil, err
	}
	for _, m := range edited {
		chunk, _ := syntax.Parse(m.code, h.machine.Dialect)
		if err := h.requireListed(chunk); err != nil {
			return nil, err
		}
		names, err := h.Lua.ReloadModule(format.RelativeName(h.Cart, m.path), m.code)
		if err != nil {
			return nil, err
		}
		h.modules[m.path], stale = m, append(stale, names...)
	}
	return stale, h.requireListed(main)
}

// checkSyntax returns the first syntax error in a file's code, as a *[Fault].
func checkSyntax(machine *Machine, file, code string) error {
	_, err := syntax.Parse(code, machine.Dialect)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return &Fault{File: file, Line: fault.Line, Message: fault.Message}
	}
	return err
}
