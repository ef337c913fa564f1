package lua

// This file writes values as they would be typed.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// describe writes as much of a value as suits a console.
func (t *Thread) describe(v Value) string {
	const depth = 3
	d := describer{thread: t, entries: 200, bytes: 500}
	return d.value(v, depth)
}

// expand is ToString, except that it writes out a table, with limits that a cart's state seldom reaches.
func (t *Thread) expand(v Value) string {
	if _, isTable := AsTable(v); !isTable {
		return t.ToString(v)
	}
	const depth = 16
	d := describer{thread: t, entries: 20_000, bytes: 2_000}
	return d.value(v, depth)
}

type describer struct {
	thread  *Thread
	entries int      // that may yet be shown
	bytes   int      // that are shown of each string
	open    []*Table // those being written, which a cycle leads back to
}

func (d *describer) value(v Value, depth int) string {
	table, isTable := AsTable(v)
	switch text, isString := v.(string); {
	case isString:
		return quoteStart(text, d.bytes)
	case isTable && d.thread.vm.Metamethod(v, "__tostring") == nil:
		return d.table(table, depth)
	case isObject(v) && !isTable:
		return TypeName(v)
	}
	return d.thread.ToString(v)
}

// quoteStart quotes up to limit bytes of a string, on one line.
func quoteStart(text string, limit int) string {
	if len(text) > limit {
		return quoteStart(text[:limit], limit) + "..."
	}
	return strings.ReplaceAll(Quote(text), "\\\n", `\n`)
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func (d *describer) table(table *Table, depth int) string {
	if slices.Contains(d.open, table) {
		return "{...}"
	}
	d.open = append(d.open, table)
	defer func() { d.open = d.open[:len(d.open)-1] }()
	var entries []string
	for key, v := table.Next(nil); key != nil; key, v = table.Next(key) {
		if depth == 0 || d.entries == 0 {
			entries = append(entries, "...")
			break
		}
		d.entries--
		entry := d.value(v, depth-1)
		if name, _ := key.(string); identifier.MatchString(name) {
			entry = name + " = " + entry
		} else if key != d.thread.vm.Integer(len(entries)+1) {
			entry = fmt.Sprintf("[%s] = %s", d.value(key, 0), entry)
		}
		entries = append(entries, entry)
	}
	return "{" + strings.Join(entries, ", ") + "}"
}
