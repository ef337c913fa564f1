package assist

import (
	"cmp"
	"slices"
	"strings"

	"tty8/lua"
	"tty8/lua/names"
	"tty8/lua/syntax"
)

// A Kind is a kind of name.
type Kind uint8

// The kinds.
const (
	Variable Kind = iota
	Field
	OwnFunction
	Builtin
	Keyword
)

// An Entry is a name that can be completed.
type Entry struct {
	lua.Doc
	Kind Kind
	Word string // the text that accepting the entry inserts
}

// A Completion lists candidates, best first, for the word before the cursor.
type Completion struct {
	Typed   int // the bytes of that word, which an entry replaces
	Entries []Entry
	Partial bool // a longer word may have candidates that are not among these
}

// Offer returns a completion whose only entry inserts a builtin's full name at the cursor.
func Offer(doc lua.Doc) Completion {
	return Completion{Entries: []Entry{{doc, Builtin, doc.Name()}}}
}

const (
	minAutoLength      = 2 // letters typed before the popup opens by itself
	minSubstringLength = 3 // letters typed before they also match in the middle of a name
	maxEntries         = 300
)

// Complete returns the candidates at the cursor. Unless the user asked for them, it returns none where
// they would get in the way, such as in the name of a new local.
func (a *Assistant) Complete(cursor Cursor, asked bool) Completion {
	c := a.contextOf(cursor)
	var last token
	if n := len(c.tokens); n > 0 && c.tokens[n-1].end == len(c.Before) {
		last = c.tokens[n-1]
	}
	if c.inText || last.kind == syntax.NumberLit {
		return Completion{}
	}
	tokens, word := c.tokens, ""
	if last.kind == syntax.Ident || last.kind.IsKeyword() {
		tokens, word = tokens[:len(tokens)-1], last.text
	}
	path, before := endingPath(tokens)
	member := strings.HasSuffix(path, ".") || strings.HasSuffix(path, ":")
	naming := path == "" && before == syntax.Local
	midWord := word != "" && c.After != "" && names.IsName("_"+c.After[:1], c.dialect)
	if !asked && (last.kind.IsKeyword() || last.text == "" || midWord || naming || !member && len(word) < minAutoLength) {
		return Completion{}
	}

	found := candidates{word: word, lower: strings.ToLower(word), byWord: map[string]int{}}
	if s := c.scopeAt(len(c.Before) - len(word)); member {
		a.addMembers(&found, s, path)
	} else {
		a.addVariables(&found, s)
	}
	entries := found.best()
	if !asked && len(entries) == 1 && entries[0].Word == word {
		return Completion{}
	}
	return Completion{len(word), entries, len(found.list) > maxEntries || len(word) < minSubstringLength}
}

func (a *Assistant) addVariables(found *candidates, s scope) {
	for _, m := range s.locals {
		found.addMention(m, false)
	}
	for _, x := range s.indexes {
		for m := range x.Mentions() {
			if m.Role == names.Assigned && x.IsGlobal(m) {
				found.addMention(m, false)
			}
		}
	}
	found.addEntries(a.libraries[""], false)
}

// addMembers adds what may follow a path that ends in a dot or a colon. Any variable may hold any table,
// so that is every field, but those of the table with that name come first.
func (a *Assistant) addMembers(found *candidates, s scope, path string) {
	table, method := s.table(path[:len(path)-1]), strings.HasSuffix(path, ":")
	isLibrary := table != "" && a.libraries[table] != nil && s.local(table) == nil
	if isLibrary {
		found.addEntries(a.libraries[table], false)
	}
	read := map[string]bool{} // a field that is set out of sight is read more than once, unlike a half-typed one
	for _, x := range s.indexes {
		for m := range x.Mentions() {
			switch own := table != "" && m.Owner == table; {
			case !m.IsField || isLibrary && !(own && m.Role.Sets()):
			case m.Role.Sets():
				found.addMention(m, !own)
			case a.libraries[m.Owner] != nil && m.Owner != "":
			case read[m.Text]:
				found.addMention(m, !own)
			default:
				read[m.Text] = true
			}
		}
	}
	if method {
		found.addEntries(a.libraries["string"], true)
	}
}

// candidates gathers the names that have a word in them, once each.
type candidates struct {
	word, lower string
	list        []candidate
	byWord      map[string]int
}

type candidate struct {
	Entry
	function *names.Function // whose documentation is looked up only if the candidate is kept
	lower    string
	match    int  // 0 if it starts with the word, 1 if it does in another letter case, and 2 otherwise
	foreign  bool // it is a field of another table
}

func (c *candidates) addMention(m *names.Mention, foreign bool) {
	kind := Variable
	if m.Function != nil {
		kind = OwnFunction
	} else if m.IsField {
		kind = Field
	}
	c.add(candidate{Entry: Entry{lua.Doc{Signature: m.Text}, kind, m.Text}, function: m.Function, foreign: foreign})
}

func (c *candidates) addEntries(entries []Entry, foreign bool) {
	for _, e := range entries {
		c.add(candidate{Entry: e, foreign: foreign})
	}
}

func (c *candidates) add(next candidate) {
	next.lower = strings.ToLower(next.Word)
	switch {
	case strings.HasPrefix(next.Word, c.word):
	case strings.HasPrefix(next.lower, c.lower):
		next.match = 1
	case len(c.word) >= minSubstringLength && strings.Contains(next.lower, c.lower):
		next.match = 2
	default:
		return
	}
	i, again := c.byWord[next.Word]
	if !again {
		c.byWord[next.Word], c.list = len(c.list), append(c.list, next)
		return
	}
	// A function's or a builtin's entry is better than a variable's, as it has a signature and help.
	if old := &c.list[i]; old.foreign && !next.foreign || old.foreign == next.foreign && old.Kind <= Field && next.Kind > Field {
		*old = next
	}
}

func (c *candidates) best() []Entry {
	rank := func(c *candidate) int {
		if c.foreign {
			return 2*c.match + 1
		}
		return 2 * c.match
	}
	order := make([]*candidate, len(c.list))
	for i := range c.list {
		order[i] = &c.list[i]
	}
	slices.SortFunc(order, func(a, b *candidate) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(a.lower, b.lower), strings.Compare(a.Word, b.Word))
	})
	var entries []Entry
	for _, next := range order[:min(len(order), maxEntries)] {
		if next.function != nil {
			next.Doc = next.function.Doc()
		}
		entries = append(entries, next.Entry)
	}
	return entries
}
