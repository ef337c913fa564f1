// Package index caches the screen columns and the tokens of code that is being edited.
//
// Each line is split into pieces of a few hundred bytes, so most lines are one piece. A piece keeps
// its width and its tokens until an edit touches it. The cost of a keystroke therefore depends on
// neither the number of lines nor their length.
package index

import (
	"iter"
	"slices"
	"strings"

	"tty8/lua/syntax"
	"tty8/tui/editor/document"
)

// A Pos is a position in the code.
type Pos = document.Pos

// An Index is the cache for one text. Call [Index.Changed] after every edit.
type Index struct {
	lines      func() []string
	dialect    syntax.Dialect
	pieces     [][]piece // by line; nil until needed
	lexedLines int       // the tokens of the lines before this one are up to date
}

type piece struct {
	size int // in bytes
	extent
	lexResult
}

// New returns an index of whatever lines returns.
func New(lines func() []string, dialect syntax.Dialect) *Index {
	return &Index{lines: lines, dialect: dialect, pieces: make([][]piece, len(lines()))}
}

// Changed invalidates the pieces that an edit has touched.
func (x *Index) Changed(c document.TextChange) {
	head, from := x.pieces[c.From.Line], 0
	for i, p := range head {
		if from+p.size >= c.From.Byte {
			head = head[:i]
			break
		}
		from += p.size
	}
	tail, passed := x.pieces[c.OldEnd.Line], 0
	for len(tail) > 0 && passed <= c.OldEnd.Byte {
		tail, passed = tail[1:], passed+tail[0].size
	}
	first, last := x.lines()[c.From.Line], x.lines()[c.NewEnd.Line]
	to := len(last)
	if len(tail) > 0 {
		to = c.NewEnd.Byte + passed - c.OldEnd.Byte
	}

	fresh := make([][]piece, c.NewEnd.Line-c.From.Line+1)
	switch old := x.pieces[c.From.Line]; {
	case len(fresh) == 1 && c.OldEnd.Line == c.From.Line: // as in typing: worth doing in place
		fresh[0] = slices.Replace(old, len(head), len(old)-len(tail), splitPieces(first[from:to])...)
	case len(fresh) == 1:
		fresh[0] = slices.Concat(head, splitPieces(first[from:to]), tail)
	default:
		fresh[0] = slices.Concat(head, splitPieces(first[from:]))
		fresh[len(fresh)-1] = slices.Concat(splitPieces(last[:to]), tail)
	}
	x.pieces = slices.Replace(x.pieces, c.From.Line, c.OldEnd.Line+1, fresh...)
	x.lexedLines = min(x.lexedLines, c.From.Line)
}

// pieceSize is the least size of a piece that has been cut from a longer text.
const pieceSize = 256

func splitPieces(text string) []piece {
	var pieces []piece
	for len(text) > 2*pieceSize {
		size := firstPieceSize(text)
		pieces, text = append(pieces, piece{size: size}), text[size:]
	}
	return append(pieces, piece{size: len(text)})
}

// firstPieceSize returns where to end the first piece of a long text. That is always between glyphs.
// If possible it is also between tokens, or at least not within an escape or the delimiter of a string
// or a comment.
func firstPieceSize(text string) int {
	const reach = pieceSize + pieceSize/4
	for at := pieceSize; at < reach; at++ {
		if strings.IndexByte(" \t,;(){}", text[at-1]) >= 0 && text[at] < 0x80 {
			return at
		}
	}
	at := 0
	for at < pieceSize || at < reach && strings.IndexByte(`\[]=-/`, text[at-1]) >= 0 {
		at += firstGlyph(text[at:], 0).Size
	}
	return at
}

// A part is a piece with its position and its text.
type part struct {
	*piece
	at   Pos
	text string
	last bool // of its line
}

func (p part) end() int { return p.at.Byte + p.size }

func (x *Index) piecesOf(line int) []piece {
	if x.pieces[line] == nil {
		x.pieces[line] = splitPieces(x.lines()[line])
	}
	return x.pieces[line]
}

// parts iterates over a line's parts from the left. There is always at least one.
func (x *Index) parts(line int) iter.Seq[part] {
	return func(yield func(part) bool) {
		pieces, text, at := x.piecesOf(line), x.lines()[line], 0
		for i := range pieces {
			p := &pieces[i]
			if !yield(part{p, Pos{Line: line, Byte: at}, text[at : at+p.size], i == len(pieces)-1}) {
				return
			}
			at += p.size
		}
	}
}

func (x *Index) partsBackward(line int) iter.Seq[part] {
	return func(yield func(part) bool) {
		pieces, text := x.piecesOf(line), x.lines()[line]
		for i, at := len(pieces)-1, len(text); i >= 0; i-- {
			p := &pieces[i]
			at -= p.size
			if !yield(part{p, Pos{Line: line, Byte: at}, text[at : at+p.size], i == len(pieces)-1}) {
				return
			}
		}
	}
}
