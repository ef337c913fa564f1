package index

import (
	"strings"

	"tty8/lua/syntax"
)

// lexResult is the cached tokens of a piece.
//
// The only state that passes from one piece to the next is the opening delimiter of an unfinished
// string or comment, such as `--[[`. With that prepended, each piece can be lexed alone.
type lexResult struct {
	lexed   bool
	in, out string // the delimiters that are open at the piece's start and end
	spans   []span
}

type span struct {
	kind     syntax.Kind
	from, to uint16 // in the piece
}

// lex returns the tokens of text. in is the delimiter that is open at its start, if any.
func lex(in, text string, endsLine bool, dialect syntax.Dialect) lexResult {
	probe := " " // a token that extends over this suffix is unfinished
	if endsLine {
		probe = "\n"
	}
	src := in + text + probe
	result := lexResult{lexed: true, in: in, spans: make([]span, 0, len(text)/3)}
	lexer := syntax.NewLexer(src, dialect)
	for tok := lexer.Next(); tok.Kind != syntax.EOF; tok = lexer.Next() {
		spelling := src[tok.Start:tok.End]
		if tok.End == len(src) {
			result.out = opener(spelling)
		}
		if from, to := max(tok.Start-len(in), 0), min(tok.End-len(in), len(text)); from < to {
			result.spans = append(result.spans, span{intendedKind(tok.Kind, spelling), uint16(from), uint16(to)})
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

// intendedKind classifies an unfinished or malformed string or comment as a string or comment.
func intendedKind(kind syntax.Kind, spelling string) syntax.Kind {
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

// lexBudget bounds one call of CatchUp, in tokens. It is a few screens of code.
const lexBudget = 3000

// CatchUp lexes a bounded amount of the code before a position, and reports whether all of that code
// is up to date. Until it is, later tokens may be those from before the last edits.
func (x *Index) CatchUp(to Pos) bool {
	for spent := 0; x.lexedLines <= to.Line; x.lexedLines++ {
		carried := ""
		if x.lexedLines > 0 {
			above := x.pieces[x.lexedLines-1]
			carried = above[len(above)-1].out
		}
		for p := range x.parts(x.lexedLines) {
			if p.at.Compare(to) > 0 {
				return true
			}
			if !p.lexed || p.in != carried {
				if spent > lexBudget {
					return false
				}
				p.lexResult = lex(carried, p.text, p.last, x.dialect)
				spent += 4 + len(p.spans) + p.size/8
			}
			carried = p.out
		}
	}
	return true
}

func (x *Index) spans(p part) []span {
	if !p.lexed {
		p.lexResult = lex("", p.text, p.last, x.dialect)
	}
	return p.spans
}

// InStringOrComment reports whether text typed at a position would be in a string or a comment.
func (x *Index) InStringOrComment(at Pos) (inString, inComment bool) {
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
