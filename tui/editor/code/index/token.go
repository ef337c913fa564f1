package index

import (
	"iter"
	"slices"

	"tty8/lua/syntax"
)

// A Token lies on one line. A long string or comment comes as several.
type Token struct {
	Kind syntax.Kind
	At   Pos
	Text string
}

// End returns the position after the token.
func (t Token) End() Pos { return Pos{Line: t.At.Line, Byte: t.At.Byte + len(t.Text)} }

func (p part) token(s span) Token {
	return Token{s.kind, Pos{Line: p.at.Line, Byte: p.at.Byte + int(s.from)}, p.text[s.from:s.to]}
}

// Between iterates over the tokens that end after from and start before to.
func (x *Index) Between(from, to Pos) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for line := from.Line; line <= to.Line; line++ {
			for p := range x.parts(line) {
				if line == from.Line && p.end() <= from.Byte {
					continue
				}
				for _, s := range x.spans(p) {
					if t := p.token(s); t.At.Compare(to) >= 0 || t.End().Compare(from) > 0 && !yield(t) {
						return
					}
				}
			}
		}
	}
}

// After iterates over at most limit tokens, from the first that ends after a position.
func (x *Index) After(at Pos, limit int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		left := limit
		for t := range x.Between(at, x.End(min(at.Line+limit, len(x.pieces)-1))) {
			if left == 0 || !yield(t) {
				return
			}
			left--
		}
	}
}

// Before iterates backwards over at most limit tokens, from the last that starts before a position.
func (x *Index) Before(at Pos, limit int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		x.CatchUp(at)
		left := limit
		for line := at.Line; line >= max(at.Line-limit, 0); line-- {
			for p := range x.partsBackward(line) {
				if p.at.Compare(at) >= 0 {
					continue
				}
				for _, s := range slices.Backward(x.spans(p)) {
					if t := p.token(s); t.At.Compare(at) < 0 {
						left--
						if left < 0 || !yield(t) {
							return
						}
					}
				}
			}
		}
	}
}

// SearchLimit is the most tokens that are searched for the other end of a bracket or a block.
const SearchLimit = 4000

// Bracket returns how a kind of token changes the depth of brackets: by 1, -1 or 0.
func Bracket(kind syntax.Kind) int {
	switch kind {
	case syntax.LeftParen, syntax.LeftBrace, syntax.LeftBracket:
		return 1
	case syntax.RightParen, syntax.RightBrace, syntax.RightBracket:
		return -1
	}
	return 0
}

// MatchBracket finds the bracket after a position, or else before it, and the one that it pairs with.
func (x *Index) MatchBracket(at Pos) (near, far Pos, ok bool) {
	var bracket Token
	for t := range x.Between(Pos{Line: at.Line, Byte: at.Byte - 1}, Pos{Line: at.Line, Byte: at.Byte + 1}) {
		if Bracket(t.Kind) != 0 {
			bracket = t
		}
	}
	depth := Bracket(bracket.Kind)
	if depth == 0 {
		return near, far, false
	}
	others := x.After(bracket.End(), SearchLimit)
	if depth < 0 {
		others = x.Before(bracket.At, SearchLimit)
	}
	for t := range others {
		depth += Bracket(t.Kind)
		if depth == 0 {
			pair := min(bracket.Text, t.Text) + max(bracket.Text, t.Text)
			return bracket.At, t.At, pair == "()" || pair == "[]" || pair == "{}"
		}
	}
	return near, far, false
}
