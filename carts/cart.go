// Package carts holds a cart as plain data, whatever its machine or file format.
package carts

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A Cart is a program and its assets. Parts that the file leaves out are empty, and read as zeros.
type Cart struct {
	Name    string // the file's name, as messages show it
	Machine string // set by the file's format or its "-- machine:" comment; empty if neither says
	Code    string // the file's text with "\n" line ends; its lines are the file's, in order

	LinesBefore int // how many of the file's lines precede the code
	Folder      Folder

	Sheet  Grid   // a colour for each pixel
	Flags  []byte // eight for each sprite
	Maps   []Grid // layers, each with a sprite for each cell
	Sounds []Sound
	Music  []Pattern

	Palette []Color // its own colours, if its machine allows any: all of them, or those that are [Color.Chosen]
	// Extras are assets that only their machine understands, such as TIC-80's sound and further banks.
	Extras []string
	Label  Label

	// Source is the file that the cart was read from, so that saving can keep its form.
	// It is never modified, and clones share it.
	Source []byte
}

// A Folder is where a cart finds the other files that it names.
type Folder struct {
	Path      string // on disk; empty if there is none
	Subfolder string // for a cart that another has loaded, the path from Path to its own folder
	Confined  bool   // no path may lead out of it, or out of Root if there is one
	Root      string // a folder on disk that has Path in it
	// Embedded replaces the folder where there is no disk, as in a web page. Its keys are paths with "/".
	Embedded map[string][]byte
	// Overlay is read in place of the files with the same paths, as for an editor's unsaved text. Its keys
	// are like those of Embedded. It is never modified, and clones share it.
	Overlay map[string][]byte
	Piped   bool // the cart came from a stream, so its name is not that of a file in the folder
}

// Clone returns a copy that can be edited without changing c.
func (c *Cart) Clone() *Cart {
	clone := *c
	clone.Sheet = c.Sheet.Clone()
	clone.Flags = slices.Clone(c.Flags)
	clone.Maps = cloneEach(c.Maps, Grid.Clone)
	clone.Sounds = cloneEach(c.Sounds, Sound.Clone)
	clone.Music = slices.Clone(c.Music)
	clone.Palette = slices.Clone(c.Palette)
	clone.Extras = slices.Clone(c.Extras)
	return &clone
}

// Equal reports whether two carts have the same code and assets, wherever they came from.
// An asset that is missing equals one that is all zeros. Labels are not compared.
func (c *Cart) Equal(other *Cart) bool {
	return c.Code == other.Code &&
		c.Sheet.Equal(other.Sheet) &&
		equalPadded(c.Flags, other.Flags, same) &&
		equalPadded(c.Maps, other.Maps, Grid.Equal) &&
		equalPadded(c.Sounds, other.Sounds, Sound.Equal) &&
		equalPadded(c.Music, other.Music, same) &&
		equalPadded(c.Palette, other.Palette, same) &&
		equalPadded(c.Extras, other.Extras, same)
}

// Header returns the value of the first "-- key: value" comment above the code's first
// statement, or "". Keys such as title, author, about and machine match in any letter case.
func (c *Cart) Header(key string) string {
	value, _ := c.HeaderLine(key)
	return value
}

// HeaderLine is [Cart.Header] with the number of the comment's line in the code, from 1.
func (c *Cart) HeaderLine(key string) (value string, number int) {
	for _, field := range c.HeaderFields() {
		if strings.EqualFold(field.Key, key) {
			return field.Value, field.Line
		}
	}
	return "", 0
}

// A HeaderField is a "-- key: value" comment above the code's first statement.
type HeaderField struct {
	Key, Value string
	Line       int // in the code, from 1
}

// HeaderFields returns all of the header's fields, in order.
func (c *Cart) HeaderFields() (fields []HeaderField) {
	inLongComment, number := false, 0
	for line := range strings.Lines(c.Code) {
		number++
		line = strings.TrimSpace(line)
		if inLongComment || strings.HasPrefix(line, "--[[") {
			inLongComment = !strings.Contains(line, "]]")
			continue
		}
		if line != "" && !strings.HasPrefix(line, "--") {
			break
		}
		if key, value, ok := strings.Cut(strings.TrimLeft(line, "-"), ":"); ok {
			fields = append(fields, HeaderField{strings.TrimSpace(key), strings.TrimSpace(value), number})
		}
	}
	return fields
}

// Credits returns the title and the author: from the header, or else from a first two lines such as
// "-- my game" and "-- by me".
func (c *Cart) Credits() (title, author string) {
	if match := byline.FindStringSubmatch(c.Code[:min(len(c.Code), 512)]); match != nil {
		title, author = match[1], match[2]
	}
	return cmp.Or(c.Header("title"), title), cmp.Or(c.Header("author"), author)
}

// About returns the header's line of description, under either of its usual keys.
func (c *Cart) About() string { return cmp.Or(c.Header("about"), c.Header("desc")) }

var byline = regexp.MustCompile(`^\s*--+[ \t]*(.*?)[ \t-]*\n--+[ \t]*(?i:by)[: \t]+(.*?)[ \t-]*\n`)

func cloneEach[T any](s []T, clone func(T) T) []T {
	s = slices.Clone(s)
	for i := range s {
		s[i] = clone(s[i])
	}
	return s
}

// equalPadded compares two slices as if the shorter went on with zero values.
func equalPadded[T any](a, b []T, equal func(T, T) bool) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	var zero T
	return slices.EqualFunc(a, b[:len(a)], equal) &&
		!slices.ContainsFunc(b[len(a):], func(v T) bool { return !equal(v, zero) })
}

func same[T comparable](a, b T) bool { return a == b }
