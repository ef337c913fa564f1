package names

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"tty8/lua"
	"tty8/lua/syntax"
)

// A Pos is a position in a file. Both parts count from 0.
type Pos struct{ Line, Byte int }

// Compare orders two positions.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Byte, q.Byte))
}

// A Role is what a mention does with its name.
type Role uint8

// The roles. The first four read the name, and the rest give it a value.
const (
	Passed  Role = iota // as an argument or the whole of a value, where nil is no error
	Tested              // in a condition, where nil is expected
	Operand             // of an operator or an index, where nil is an error
	Called
	Assigned
	Declared // as a local, a parameter or a loop's variable
)

// Sets reports whether the role gives its name a value. An update such as "x += 1" needs one already.
func (r Role) Sets() bool { return r >= Assigned }

// A Mention is one place where the code names a variable or a field.
type Mention struct {
	Name     string // in the machine's character set
	Text     string // as it is written
	File     *File
	At       Pos
	Role     Role
	IsField  bool
	IsMethod bool      // it follows a colon
	TopLevel bool      // it is outside every block
	Owner    string    // a field's table, such as "game.player"; empty if that has no name
	Function *Function // that it is set to, if any

	offset  int
	inEnv   bool     // a local _ENV is in scope, so a free name may be a field
	ownerAt *Mention // the variable just before a field's dot, if any
	local   *local   // that it refers to in its own file
}

// End returns the position after the name.
func (m *Mention) End() Pos { return Pos{m.At.Line, m.At.Byte + len(m.Text)} }

// Path returns the name, after its table's if it is a field.
func (m *Mention) Path() string {
	switch {
	case m.Owner == "":
		return m.Text
	case m.IsMethod:
		return m.Owner + ":" + m.Text
	}
	return m.Owner + "." + m.Text
}

// Table returns the name of the table that a local such as self stands for, or else its own name.
func (m *Mention) Table() string {
	if m.local != nil && m.local.owner != "" {
		return m.local.owner
	}
	return m.Path()
}

// Comment returns the text of the comments on the lines just above the mention.
func (m *Mention) Comment() string {
	const maxLines = 12
	var lines []string
	for n := m.At.Line - 1; n >= 0 && len(lines) < maxLines; n-- {
		text, ok := m.File.comments[n]
		if !ok {
			break
		}
		lines = append(lines, strings.Trim(text, "-/[]= \t\n"))
	}
	slices.Reverse(lines)
	return strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
}

// A Function is one that the code defines and names.
type Function struct {
	Mention  *Mention // of its name
	Params   []string // as they are written
	From, To Pos      // of the whole definition
}

// Doc returns the function's signature, with its table's name, and the comment above it.
func (f *Function) Doc() lua.Doc {
	return lua.Doc{Signature: f.Mention.Path() + "(" + strings.Join(f.Params, ", ") + ")", Help: f.Mention.Comment()}
}

// A local is a local variable and its scope.
type local struct {
	declaration *Mention // for the self of a method, it is not in the file's mentions
	from, to    Pos
	owner       string // for self, the name of its table
	implicit    bool
	shadowed    *local // the one of the same name that it hides
}

// A File is the names in one file, as far as that file alone can tell. It is never modified.
type File struct {
	Name, Text string
	Mentions   []*Mention  // in order
	Functions  []*Function // in order

	locals      []*local       // in the order that their scopes begin
	comments    map[int]string // those with lines to themselves, by their last line
	strings     []string
	statements  []lineRange // the top-level ones that have several lines
	returns     bool        // it has a top-level return
	lineStarts  []int
	syntaxError func() error
}

// A lineRange includes its first line and not its last.
type lineRange struct{ from, to int }

// Scan finds the names in a file. It skips what it cannot understand, so the code may be half typed.
func Scan(name, text string, dialect syntax.Dialect) *File {
	f, unclosed := scan(name, text, dialect, false)
	if unclosed {
		f, _ = scan(name, text, dialect, true)
	}
	f.syntaxError = sync.OnceValue(func() error {
		_, err := syntax.Parse(text, dialect)
		return err
	})
	return f
}

func lineStarts(text string) []int {
	starts := make([]int, 1, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		if strings.HasSuffix(line, "\n") {
			starts = append(starts, starts[len(starts)-1]+len(line))
		}
	}
	return starts
}

// Line returns a line without its end, or "" if the file has no such line.
func (f *File) Line(n int) string {
	return strings.TrimSuffix(f.Text[f.offset(Pos{Line: n}):f.offset(Pos{Line: n + 1})], "\n")
}

func (f *File) offset(at Pos) int {
	if at.Line >= len(f.lineStarts) {
		return len(f.Text)
	}
	return min(f.lineStarts[at.Line]+at.Byte, len(f.Text))
}

func (f *File) pos(offset int) Pos {
	line, starts := slices.BinarySearch(f.lineStarts, offset)
	if !starts {
		line--
	}
	return Pos{line, offset - f.lineStarts[line]}
}

// firstFrom returns the index of the first mention that starts at or after a position.
func (f *File) firstFrom(at Pos) int {
	i, _ := slices.BinarySearchFunc(f.Mentions, at, func(m *Mention, at Pos) int { return m.At.Compare(at) })
	return i
}

// MentionAt returns the mention that a position is in or at the end of, or nil.
func (f *File) MentionAt(at Pos) *Mention {
	i := f.firstFrom(Pos{at.Line, at.Byte + 1}) - 1
	if i < 0 || f.Mentions[i].End().Compare(at) < 0 {
		return nil
	}
	return f.Mentions[i]
}

// Before returns the code that leads up to a position. It has at most count names, and starts outside
// any string or comment.
func (f *File) Before(at Pos, count int) string {
	from := 0
	for _, m := range slices.Backward(f.Mentions[:max(f.firstFrom(at)-count, 0)]) {
		if !m.IsField { // which may be in quotes
			from = m.offset
			break
		}
	}
	return f.Text[from:f.offset(at)]
}

// localsAt returns the locals whose scopes hold a position, the outermost first.
func (f *File) localsAt(at Pos) (found []*local) {
	for _, l := range f.locals {
		if l.from.Compare(at) <= 0 && at.Compare(l.to) <= 0 {
			found = append(found, l)
		}
	}
	return found
}
