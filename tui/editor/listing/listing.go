// Package listing examines text that is pasted into the code: whether it is a whole program, which
// assets it carries, and whether what it would replace is the person's own work.
package listing

import (
	"slices"
	"strings"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines"
	"tty8/lua/syntax"
)

// parse returns an empty chunk for code that has a syntax error.
func parse(code string, machine *console.Machine) *syntax.Chunk {
	chunk, err := syntax.Parse(code, machine.Dialect)
	if err != nil {
		return &syntax.Chunk{}
	}
	return chunk
}

func functionNames(chunk *syntax.Chunk) (names []string) {
	for _, function := range chunk.Functions() {
		names = append(names, function.Name)
	}
	return names
}

// Whole returns the machine for which text is a whole program, or nil if it is a fragment: one that
// draws no frame, or that fits into the rest of a cart's code. The cart's own machine is preferred.
func Whole(text, rest string, own *console.Machine) *console.Machine {
	cart, err := format.Decode("", []byte(text))
	if err != nil || fitsInto(parse(cart.Code, own), parse(rest, own), own) {
		return nil
	}
	meant, err := machines.For(cart)
	if err != nil {
		return nil
	}
	candidates := []*console.Machine{meant}
	if cart.Machine == "" && meant.Name == machines.Native().Name { // Nothing in the text names one.
		candidates = []*console.Machine{own, meant}
	}
	var best *console.Machine
	var fewest int
	for _, machine := range candidates {
		chunk := parse(cart.Code, machine)
		if !slices.Contains(functionNames(chunk), machine.Callbacks[0]) {
			continue
		}
		if n := callsOutside(chunk, machine); best == nil || n < fewest {
			best, fewest = machine, n
		}
	}
	return best
}

// callsOutside counts the calls of functions that neither a chunk nor a machine's API defines.
func callsOutside(chunk *syntax.Chunk, machine *console.Machine) (count int) {
	known := globalsOf(chunk).defined
	for _, section := range machine.API {
		for _, doc := range section.Docs {
			known[doc.Name()] = true
		}
	}
	for _, use := range chunk.Globals {
		if use.Role == syntax.Called && !known[use.Name] {
			count++
		}
	}
	return count
}

// globals are the names that a chunk gives a value, and those whose value it uses.
type globals struct{ defined, used map[string]bool }

// globalsOf does not take "x = x + 1" to define x.
func globalsOf(chunk *syntax.Chunk) globals {
	type place struct {
		name string
		line int
	}
	reads, writes := map[place]int{}, map[place]int{}
	for _, use := range chunk.Globals {
		switch at := (place{use.Name, use.Line}); {
		case use.Role == syntax.Read:
			reads[at]++
		case use.Role == syntax.Assigned && use.Field == "": // which is listed as a read too
			writes[at]++
		}
	}
	g := globals{map[string]bool{}, map[string]bool{}}
	for at, count := range reads {
		if count > writes[at] {
			g.used[at.name] = true
		} else {
			g.defined[at.name] = true
		}
	}
	for _, name := range functionNames(chunk) {
		g.defined[name] = true
	}
	return g
}

// fitsInto reports whether pasted code needs a name that only the rest defines, wraps one of
// its callbacks, or defines a function that only the rest uses.
func fitsInto(pasted, rest *syntax.Chunk, machine *console.Machine) bool {
	inPasted, inRest := globalsOf(pasted), globalsOf(rest)
	for _, name := range rest.Body.Locals() {
		inRest.defined[name] = true
	}
	for name := range inPasted.used {
		if !inPasted.defined[name] && inRest.defined[name] {
			return true
		}
	}
	if slices.ContainsFunc(machine.Callbacks, func(name string) bool { return inRest.defined[name] && wraps(pasted, name) }) {
		return true
	}
	return slices.ContainsFunc(functionNames(pasted), func(name string) bool {
		return !inPasted.used[name] && inRest.used[name] && !slices.Contains(machine.Callbacks, name)
	})
}

// Clashes returns the callbacks that both pieces of code define, unless the pasted one wraps them.
func Clashes(pasted, rest string, machine *console.Machine) []string {
	chunk := parse(pasted, machine)
	inPasted, inRest := functionNames(chunk), functionNames(parse(rest, machine))
	return slices.DeleteFunc(slices.Clone(machine.Callbacks), func(name string) bool {
		return !slices.Contains(inPasted, name) || !slices.Contains(inRest, name) || wraps(chunk, name)
	})
}

// wraps reports whether a chunk takes a function's value, and does not call it, above its own definition.
func wraps(chunk *syntax.Chunk, name string) bool {
	definition := slices.Index(functionNames(chunk), name)
	if definition < 0 {
		return false
	}
	line, taken := chunk.Functions()[definition].Line, 0
	for _, use := range chunk.Globals {
		switch {
		case use.Name != name || use.Line >= line:
		case use.Role == syntax.Read:
			taken++
		default: // which is listed as a read too
			taken--
		}
	}
	return taken > 0
}

// ReplaceFunctions returns code without the functions that pasted defines, and with pasted where
// the last of them was; or at the end if it also makes calls, which may need any of the code.
// It fails if one of those functions shares a line with other code.
func ReplaceFunctions(code, pasted string, machine *console.Machine) (string, bool) {
	chunk := parse(pasted, machine)
	names, lines := functionNames(chunk), strings.SplitAfter(code, "\n")
	last := -1
	for _, old := range parse(code, machine).Functions() {
		if !slices.Contains(names, old.Name) {
			continue
		}
		if old.EndLine > len(lines) {
			return "", false
		}
		span := lines[old.Line-1 : old.EndLine]
		if alone := parse(strings.Join(span, ""), machine); len(alone.Body) != 1 || len(alone.Functions()) != 1 {
			return "", false
		}
		clear(span)
		last = old.Line - 1
	}
	if last < 0 {
		return "", false
	}
	pasted = strings.TrimRight(pasted, "\n") + "\n"
	if slices.ContainsFunc(chunk.Body, isCall) {
		return strings.TrimRight(strings.Join(lines, ""), "\n") + "\n\n" + pasted, true
	}
	lines[last] = pasted
	return strings.Join(lines, ""), true
}

func isCall(stmt syntax.Stmt) bool {
	_, ok := stmt.(*syntax.CallStmt)
	return ok
}

// Revises reports whether pasted code is another version of some code: it has most of its lines.
func Revises(pasted, code string) bool {
	distinct := func(text string) map[string]bool {
		lines := map[string]bool{}
		for line := range strings.Lines(text) {
			lines[strings.TrimSpace(line)] = true
		}
		return lines
	}
	old, kept := distinct(code), 0
	for line := range distinct(pasted) {
		if old[line] {
			kept++
		}
	}
	return strings.TrimSpace(code) != "" && 2*kept > len(old)
}
