// Package annotation reads and writes what a cart's code tells the editor: the block of named
// sprite animations, and the comments that label map tiles.
package annotation

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"tty8/lua/syntax"
)

const tileTag = "@map-tile"

// A Role is what a tile is for. It means nothing to a running cart.
type Role string

// The roles.
const (
	Solid       Role = "solid"
	Hazard      Role = "hazard"
	Goal        Role = "goal"
	Collectible Role = "collectible"
	Door        Role = "door"
	Exit        Role = "exit"
	Spawn       Role = "spawn"
)

// A Label is a comment of the form "-- @map-tile TILE ROLE NAME".
type Label struct {
	Tile byte
	Role Role // empty if the word in its place is no role, and so starts the name
	Name string
}

// String returns what follows the tile's number.
func (l Label) String() string { return strings.TrimSpace(string(l.Role) + " " + l.Name) }

// Labels returns the labels in code, in its order. A tile keeps the first that it is given.
func Labels(code string) []Label {
	var labels []Label
	for token := range tokens(code, strings.LastIndex(code, tileTag)) {
		words, ok := tagged(code, token, tileTag)
		if !ok || len(words) < 2 {
			continue
		}
		tile, err := strconv.ParseUint(words[0], 10, 8)
		if err != nil || slices.ContainsFunc(labels, func(l Label) bool { return l.Tile == byte(tile) }) {
			continue
		}
		label := Label{Tile: byte(tile), Name: strings.Join(words[1:], " ")}
		switch role := Role(strings.ToLower(words[1])); role {
		case Solid, Hazard, Goal, Collectible, Door, Exit, Spawn:
			label.Role, label.Name = role, strings.Join(words[2:], " ")
		}
		labels = append(labels, label)
	}
	return labels
}

// tokens yields the tokens that start at or before an offset. Annotations are mostly near the top, so
// stopping at the last one spares reading a long cart after every keystroke.
func tokens(code string, last int) iter.Seq[syntax.Token] {
	return func(yield func(syntax.Token) bool) {
		lexer := syntax.NewLexer(code, syntax.Dialect{})
		for token := lexer.Next(); token.Kind != syntax.EOF && token.Start <= last && yield(token); {
			token = lexer.Next()
		}
	}
}

// tagged returns the words after tag, if the token is a line comment that starts with it.
func tagged(code string, token syntax.Token, tag string) (words []string, ok bool) {
	text := code[token.Start:token.End]
	if token.Kind != syntax.Comment || !strings.Contains(text, tag) {
		return nil, false
	}
	words = strings.Fields(strings.TrimLeft(text, "-"))
	return words[1:], words[0] == tag
}
