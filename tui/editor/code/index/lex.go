package index

import (
	"strings"

	"tty8/lua/syntax"
)

// lexing is what the lexer made of a piece.
//
// All that one piece passes to the next is the opener of a string or a comment that it leaves
// unfinished, such as `--[[`. With that put in front, the next can be lexed by itself.
type lexing struct {
	lexed   bool
	in, out string // the openers
	spans   []span
}

type span struct {
	kind     syntax.Kind
	from, to uint16 // in the piece
}

// lex returns the tokens of text, which follows the opener in and may end its line.
func lex(in, text string, endsLine bool, dialect syntax.Dialect) lexing {
	probe := " " // a token that takes this in is unfinished
	if endsLine {
		probe = "\n"
	}
	src := in + text + probe
	result := lexing{lexed: true, in: in, spans: make([]span, 0, len(text)/3)}
	lexer := syntax.NewLexer(src, dialect)
	for tok := lexer.Next(); tok.Kind != syntax.EOF; tok = lexer.Next() {
		spelling := src[tok.Start:tok.End]
		if tok.End == len(src) {
			result.out = opener(spelling)
		}
		if from, to := max(tok.Start-len(in), 0), min(tok.End-len(in), len(text)); from < to {
			result.spans = append(result.spans, span{intended(tok.Kind, spelling), uint16(from), uint16(to)})
		}
	}
	return result
}

// opener returns the start of an unfinished string or comment.
func opener(spelling string) string {
	if quote := spelling[:1]; quote == `"` || quote == "'" {
		if strings.HasSuffix(strings.TrimSpace(spelling), `\z`) { // which skips blank lines too
			return quote + `\z`
		}
		return quote
	}
	if level, ok := strings.CutPrefix(strings.TrimPrefix(spelling, "--"), "["); ok {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(level, "="), "["); ok {
			return strings.Clone(spelling[:len(spelling)-len(rest)])
		}
	}
	return "-- "
}

// intended takes a string or a comment for one, even if it is unfinished or has a bad escape.
func intended(kind syntax.Kind, spelling string) syntax.Kind {
	switch {
	case kind != syntax.Illegal:
		return kind
	case strings.HasPrefix(spelling, "--"):
		return syntax.Comment
	case strings.IndexByte(`"'[`, spelling[0]) >= 0:
		return syntax.StringLit
	}
	return kind
}

// effort bounds one call of CatchUp, in tokens. It is a few screens of code.
const effort = 3000

// CatchUp works towards the final tokens for all the code up to a place, and reports whether it
// got there. Until then, the tokens further on are those from before the last changes.
func (x *Index) CatchUp(to Pos) bool {
	for spent := 0; x.settled <= to.Line; x.settled++ {
		carried := ""
		if x.settled > 0 {
			above := x.pieces[x.settled-1]
			carried = above[len(above)-1].out
		}
		for p := range x.parts(x.settled) {
			if p.at.Compare(to) > 0 {
				return true
			}
			if !p.lexed || p.in != carried {
				if spent > effort {
					return false
				}
				p.lexing = lex(carried, p.text, p.last, x.dialect)
				spent += 4 + len(p.spans) + p.size/8
			}
			carried = p.out
		}
	}
	return true
}

// Settle makes all the tokens final, however long that takes.
func (x *Index) Settle() {
	for !x.CatchUp(x.End(len(x.pieces) - 1)) {
	}
}

func (x *Index) spans(p part) []span {
	if !p.lexed {
		p.lexing = lex("", p.text, p.last, x.dialect)
	}
	return p.spans
}

// Within tells whether what is typed at a place is in a string or a comment.
func (x *Index) Within(at Pos) (inString, inComment bool) {
	x.CatchUp(at)
	for p := range x.parts(at.Line) {
		if at.Byte <= p.end() {
			open := lex(p.in, p.text[:at.Byte-p.at.Byte], false, x.dialect).out
			inComment = strings.HasPrefix(open, "--")
			return open != "" && !inComment, inComment
		}
	}
	return false, false
}
