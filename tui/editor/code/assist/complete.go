package assist

import (
	"cmp"
	"slices"
	"strings"

	"tty8/lua"
	"tty8/lua/syntax"
	"tty8/tui/editor/code/index"
)

// A Completion lists candidates, best first, for the word between From and the cursor.
type Completion struct {
	From    index.Pos
	Entries []Entry
}

// Offer returns a completion whose only entry inserts a builtin's full name at the cursor.
func Offer(doc lua.Doc, cursor index.Pos) Completion {
	return Completion{cursor, []Entry{newEntry(symbol{name: doc.Name()}, Builtin, doc)}}
}

const (
	minAutoLength      = 2 // letters typed before the popup opens by itself
	minSubstringLength = 3 // letters typed before they also match in the middle of a name
	maxEntries         = 300
)

// Complete returns the candidates at the cursor. Unless the user asked for them, it returns none where
// they would get in the way, such as in the name of a new local.
func (a *Assistant) Complete(cursor index.Pos, asked bool) Completion {
	if inString, inComment := a.code.InStringOrComment(cursor); inString || inComment {
		return Completion{}
	}
	var last index.Token
	for t := range a.code.Before(cursor, 1) {
		last = t
	}
	from, word := cursor, ""
	if last.End().Compare(cursor) >= 0 {
		switch {
		case last.Kind == syntax.Ident || last.Kind.IsKeyword():
			from, word = last.At, last.Text[:cursor.Byte-last.At.Byte]
		case last.Kind == syntax.NumberLit:
			return Completion{}
		}
	}
	owner, before := a.pathBefore(from)
	member := strings.HasSuffix(owner, ".") || strings.HasSuffix(owner, ":")
	naming := owner == "" && before == syntax.Local
	if !asked && (last.Kind.IsKeyword() || last.End() != cursor || naming || !member && len(word) < minAutoLength) {
		return Completion{}
	}

	sources := [][]Entry{a.nearby(cursor).entries, a.Outline.entries}
	switch {
	case !member:
		sources = append(sources, a.libraries[""])
	case strings.HasSuffix(owner, ":"):
		sources = append(sources, a.libraries["string"])
	case owner != "." && a.libraries[owner[:len(owner)-1]] != nil:
		sources = [][]Entry{a.libraries[owner[:len(owner)-1]]}
	}
	entries := matching(sources, word, member)
	if !asked && len(entries) == 1 && entries[0].name == word {
		return Completion{}
	}
	return Completion{from, entries}
}

// matching returns an entry for each name that has word in it: first those that start with it.
func matching(sources [][]Entry, word string, member bool) []Entry {
	lower := strings.ToLower(word)
	var entries []Entry
	found := map[string]int{}
	gather := func(matches func(name, word string) bool) {
		for _, source := range sources {
			room := maxEntries
			for i := range source {
				e := &source[i]
				if e.member != member || !matches(e.lower, lower) {
					continue
				}
				if at, again := found[e.name]; again && entries[at].Kind == Variable {
					entries[at] = *e // a function's or a builtin's entry has a signature and help
				} else if !again && room > 0 {
					found[e.name], entries, room = len(entries), append(entries, *e), room-1
				} else if !again {
					break
				}
			}
		}
	}
	gather(strings.HasPrefix)
	if len(word) >= minSubstringLength && len(entries) < maxEntries {
		gather(strings.Contains)
	}
	rank := func(e Entry) int {
		return slices.Index([]bool{strings.HasPrefix(e.name, word), strings.HasPrefix(e.lower, lower), true}, true)
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.lower, b.lower), cmp.Compare(a.name, b.name))
	})
	return entries
}
