package console

import (
	"fmt"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/lua"
	"tty8/lua/syntax"
)

// Validate returns the *[Fault] that would keep a cart from starting, if any, without running it.
func Validate(machine *Machine, cart *carts.Cart) error {
	host := newHost(machine, Setup{Cart: cart}, &Output{})
	defer host.close()
	_, _, err := host.boot()
	return err
}

// Check finds, without running the cart, what keeps it from starting, or else each function that
// it calls and that neither it nor the machine defines. It warns of each callback that a later
// definition replaces, and of a score that cannot be read. Every error is a *[Fault].
func Check(machine *Machine, cart *carts.Cart) (faults, warnings []error) {
	host := newHost(machine, Setup{Cart: cart}, &Output{})
	defer host.close()
	if _, _, err := host.boot(); err != nil {
		return []error{err}, nil
	}
	chunk, err := syntax.Parse(host.source.Text, machine.Dialect)
	if err != nil {
		return []error{host.fault(err)}, nil
	}
	for _, use := range undefinedCalls(chunk, host.Lua) {
		message := fmt.Sprintf("%s has no function '%s', and the cart does not define it", machine.Title, fullName(use))
		faults = append(faults, host.fault(&lua.Error{Line: use.Line, Message: message}))
	}
	for _, again := range chunk.Redefinitions(machine.Callbacks) {
		file, line := host.locate(cart.Name, again.Next)
		message := fmt.Sprintf("warning: this %s never runs, as it is defined again at %s:%d", again.Name, file, line)
		warnings = append(warnings, host.fault(&lua.Error{Line: again.Line, Message: message}))
	}
	if err := host.scoreProblem(cart); err != nil && err != ErrNoScore {
		warnings = append(warnings, host.fault(fmt.Errorf("warning: the cart has no score board, as %w", err)))
	}
	return faults, warnings
}

// undefinedCalls returns the first call of each name that nothing can have defined.
func undefinedCalls(chunk *syntax.Chunk, vm *lua.VM) []syntax.GlobalUse {
	known := map[string]bool{}
	makesGlobals := chunk.UsesEnv // under names that only running it would show
	for _, use := range chunk.Globals {
		if use.Role == syntax.Assigned {
			known[fullName(use)] = true
		}
		makesGlobals = makesGlobals || use.Name == "_G" || use.Name == "load"
	}
	var missing []syntax.GlobalUse
	for _, use := range chunk.Globals {
		if use.Role != syntax.Called || known[use.Name] || known[fullName(use)] {
			continue
		}
		v := vm.Global(use.Name)
		library, isLibrary := lua.AsTable(v)
		if v == nil && !makesGlobals || isLibrary && use.Name != "_G" && library.Get(use.Field) == nil {
			missing, known[fullName(use)] = append(missing, use), true
		}
	}
	slices.SortStableFunc(missing, func(a, b syntax.GlobalUse) int { return a.Line - b.Line })
	return missing
}

func fullName(use syntax.GlobalUse) string { return strings.TrimSuffix(use.Name+"."+use.Field, ".") }
