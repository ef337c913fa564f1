package syntax

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// ChangedDefinitions compares the top-level statements of two versions of a chunk, for hot reloading.
// It returns an assignment for each variable or named field whose first value is new or has a
// different outline. Locals are assigned rather than declared. If a function is defined more or fewer
// times than before, its last definition is among them.
func ChangedDefinitions(old, edited Block, outline func(Expr) string) Block {
	before := map[string]string{}
	oldAll := definitions(old, func(string) bool { return true })
	for _, d := range oldAll {
		if _, again := before[d.name]; !again {
			before[d.name] = d.outline(outline)
		}
	}
	var changed Block
	seen := map[string]bool{}
	all := definitions(edited, func(name string) bool { return before[name] == record })
	oldCounts, counts := countFunctions(oldAll), countFunctions(all)
	left := maps.Clone(counts)
	for _, d := range all {
		overrides := false
		if d.isFunction() {
			left[d.name]--
			overrides = left[d.name] == 0 && counts[d.name] != oldCounts[d.name]
		}
		if overrides || !seen[d.name] && before[d.name] != d.outline(outline) {
			changed = append(changed, d.stmt)
		}
		seen[d.name] = true
	}
	return changed
}

// A definition is one assignment to a variable or a named field.
type definition struct {
	name string // the same for the same targets
	stmt *AssignStmt
}

func (d definition) isFunction() bool {
	_, ok := d.stmt.Values[0].(*FuncExpr)
	return ok
}

// countFunctions returns how many times each name is defined as a function.
func countFunctions(list []definition) map[string]int {
	counts := map[string]int{}
	for _, d := range list {
		if d.isFunction() {
			counts[d.name]++
		}
	}
	return counts
}

// record is the outline of a table whose fields all have names: each is a definition of its own.
const record = "record"

func (d definition) outline(of func(Expr) string) string {
	if isRecord(d.stmt.Values[0]) {
		return record
	}
	text := "="
	for _, value := range d.stmt.Values {
		text += of(value) + ","
	}
	return text
}

func isRecord(e Expr) bool {
	table, ok := e.(*TableExpr)
	return ok && !slices.ContainsFunc(table.Fields, func(f Field) bool {
		_, named := f.Key.(*StringExpr)
		return !named
	})
}

// definitions lists a block's definitions, and those of the fields of each record whose name open accepts.
func definitions(block Block, open func(name string) bool) []definition {
	var list []definition
	var add func(targets, values []Expr, line int)
	add = func(targets, values []Expr, line int) {
		if len(targets) > 1 && len(values) == len(targets) {
			for i := range targets {
				add(targets[i:i+1], values[i:i+1], line)
			}
			return
		}
		name := ""
		for _, target := range targets {
			if targetKey(target) == "" {
				return
			}
			name += targetKey(target) + " "
		}
		list = append(list, definition{name, &AssignStmt{targets, values, line}})
		if len(targets) == 1 && isRecord(values[0]) && open(name) {
			for _, field := range values[0].(*TableExpr).Fields {
				add([]Expr{&IndexExpr{targets[0], field.Key, line}}, []Expr{field.Value}, line)
			}
		}
	}
	for _, stmt := range block {
		switch s := stmt.(type) {
		case *AssignStmt:
			add(s.Targets, s.Values, s.Line)
		case *LocalFuncStmt:
			add([]Expr{&NameExpr{Name: s.Func.Name}}, []Expr{s.Func}, s.Func.Line)
		case *LocalStmt:
			targets, values := make([]Expr, len(s.Names)), s.Values
			for i, name := range s.Names {
				targets[i] = &NameExpr{Name: name}
				if len(s.Values) == 0 {
					values = append(values, &KeywordExpr{Kind: Nil})
				}
			}
			add(targets, values, s.Line)
		}
	}
	return list
}

// targetKey identifies a variable or a chain of named fields; it gives "" for anything else.
func targetKey(e Expr) string {
	var parts []string
	for {
		switch x := e.(type) {
		case *NameExpr:
			if !x.Global {
				parts = append(parts, "local")
			}
			return strings.Join(append(parts, x.Name), ".")
		case *IndexExpr:
			key, named := x.Key.(*StringExpr)
			if !named {
				return ""
			}
			e, parts = x.Object, append(parts, strconv.Quote(key.Value))
		default:
			return ""
		}
	}
}
