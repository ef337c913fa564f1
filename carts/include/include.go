// Package include puts the files that a cart names in #include lines into its code.
package include

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/format/luafile"
)

// A Source is code gathered from one or more files.
type Source struct {
	Text  string
	runs  []run
	lines int
}

// A run is consecutive lines of one file.
type run struct {
	start int // in the source, from 1
	file  string
	line  int // of its first in the file
}

// Locate returns the file and line that a line of the source came from.
func (s *Source) Locate(line int) (file string, fileLine int) {
	r := s.runs[max(sort.Search(len(s.runs), func(i int) bool { return s.runs[i].start > line })-1, 0)]
	return r.file, r.line + line - r.start
}

// Plain returns a cart's code as it is.
func Plain(cart *carts.Cart) *Source {
	return &Source{Text: cart.Code, runs: []run{{1, cart.Name, cart.LinesBefore + 1}}}
}

// directive matches an #include line: a path, and optionally the number of one tab of that cart.
var directive = regexp.MustCompile(`(?i)^\s*#include\s+(\S.*?)(?::(\d+))?(?:\s+(?:--|//).*)?\s*$`)

// parseDirective returns the submatches of [directive], or nil.
func parseDirective(line string) []string {
	if !strings.HasPrefix(strings.TrimSpace(line), "#") { // far quicker than the pattern
		return nil
	}
	return directive.FindStringSubmatch(line)
}

// IsTabSeparator reports whether a line ends one of PICO-8's tabs and starts the next.
func IsTabSeparator(line string) bool { return strings.TrimSpace(line) == "-->8" }

const maxFiles = 1000

// Expand returns a cart's code with its includes. Its errors are of type *[format.Error].
func Expand(cart *carts.Cart) (*Source, error) {
	e := expander{cart: cart}
	if err := e.add(cart.Name, cart.Folder.Subfolder, cart.LinesBefore+1, cart.Code); err != nil {
		return nil, err
	}
	e.Text = e.text.String()
	return &e.Source, nil
}

type expander struct {
	Source
	cart  *carts.Cart
	text  strings.Builder
	open  []string // the includes that are being expanded
	paths []string // of every include so far
	read  int      // bytes read, which may be far more than the text when only a tab is included

	skipFailures bool           // carry on past a file that cannot be included
	failures     []error        // that were skipped
	linesBefore  map[string]int // the code of each included file
}

// add appends code that starts at a line of a file in dir, a path from the cart's folder.
func (e *expander) add(file, dir string, line int, code string) error {
	e.runs = append(e.runs, run{e.lines + 1, file, line})
	offset, scanned := 0, 0 // scanned skips strings and comments, in which an #include does not count
	for text := range strings.Lines(code) {
		match := parseDirective(text)
		for match != nil && scanned < offset {
			scanned += luafile.TokenSize(code[scanned:])
		}
		isDirective := match != nil && scanned == offset
		offset += len(text)
		if isDirective {
			scanned = offset
			err := e.include(filepath.Join(dir, strings.ReplaceAll(match[1], `\`, "/")), match[2])
			if err != nil {
				if _, located := err.(*format.Error); !located {
					err = &format.Error{File: file, Line: line, Err: fmt.Errorf("cannot include %s: %w", match[1], err)}
				}
				if !e.skipFailures || len(e.paths) > maxFiles {
					return err
				}
				e.failures = append(e.failures, err)
			}
			e.runs = append(e.runs, run{e.lines + 1, file, line + 1})
		} else {
			e.text.WriteString(strings.TrimSuffix(text, "\n") + "\n")
			e.lines++
		}
		line++
	}
	return nil
}

func (e *expander) include(path, tab string) error {
	const maxRead = 4 * format.MaxSize
	key := strings.ToLower(path) + ":" + tab
	e.paths = append(e.paths, path)
	switch {
	case slices.Contains(e.open, key):
		return errors.New("it includes itself, in a loop")
	case len(e.paths) > maxFiles || e.text.Len() > format.MaxSize:
		return fmt.Errorf("the limit is %d includes and %d MB of code", maxFiles, format.MaxSize>>20)
	case e.read > maxRead:
		return fmt.Errorf("the included files come to more than %d MB", maxRead>>20)
	}
	data, err := format.ReadRelative(e.cart.Folder, path)
	if err != nil {
		return err
	}
	e.read += len(data)
	file := format.RelativeName(e.cart, path)
	included, err := format.DecodeIncluded(file, data)
	if err != nil {
		return err
	}
	if e.linesBefore != nil {
		e.linesBefore[file] = included.LinesBefore
	}
	code, line := included.Code, included.LinesBefore+1
	if tab != "" {
		if code, line, err = pickTab(code, line, tab); err != nil {
			return err
		}
	}
	e.open = append(e.open, key)
	defer func() { e.open = e.open[:len(e.open)-1] }()
	return e.add(file, filepath.Dir(path), line, code)
}

// pickTab returns one tab of code that starts at a line, and the line that it starts at.
func pickTab(code string, line int, tab string) (string, int, error) {
	want, _ := strconv.Atoi(tab)
	var picked strings.Builder
	at := 0
	for text := range strings.Lines(code) {
		isSeparator := IsTabSeparator(text)
		switch {
		case at < want:
			line++
		case at == want && !isSeparator:
			picked.WriteString(text)
		}
		if isSeparator {
			at++
		}
	}
	if at < want {
		return "", 0, fmt.Errorf("it has no tab %d", want)
	}
	return picked.String(), line, nil
}

// Uses reports whether a cart includes any file.
func Uses(cart *carts.Cart) bool {
	for line := range strings.Lines(cart.Code) {
		if parseDirective(line) != nil {
			return true
		}
	}
	return false
}

// Flatten replaces a cart's #include lines with the code that they name. The cart keeps its header.
func Flatten(cart *carts.Cart) error {
	if !Uses(cart) {
		return nil
	}
	source, err := Expand(cart)
	if err != nil {
		return err
	}
	ownFields := len(cart.HeaderFields())
	cart.Code = source.Text
	if len(cart.HeaderFields()) > ownFields { // An empty statement keeps the first file's comments out of the header.
		lines := strings.SplitAfter(cart.Code, "\n")
		cart.Code = strings.Join(slices.Insert(lines, source.runs[1].start-1, ";\n"), "")
	}
	return nil
}

// Paths returns the files that a cart includes, by their paths from its folder, in order and once each.
// Those that cannot be included are among them.
func Paths(cart *carts.Cart) []string {
	paths, _ := Gather(cart)
	return paths
}

// Gather returns a cart's [Paths], and its code with those that can be included. It reads them only once.
func Gather(cart *carts.Cart) (paths []string, code string) {
	if !Uses(cart) {
		return nil, cart.Code
	}
	e := expander{cart: cart, skipFailures: true}
	_ = e.add(cart.Name, cart.Folder.Subfolder, 1, cart.Code)
	for _, path := range e.paths {
		if !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths, e.text.String()
}
