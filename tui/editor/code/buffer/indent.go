package buffer

import (
	"iter"
	"strings"

	"tty8/lua/syntax"
	"tty8/tui/editor/code/index"
)

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func isBlank(text string) bool { return len(indentOf(text)) == len(text) }

// indentUnit returns the code's most common indentation step, or two spaces if it has none.
func (b *Buffer) indentUnit() string {
	const sample, widest = 1000, 8
	votes, best, above := map[string]int{}, "  ", ""
	for _, line := range b.source.Lines()[:min(len(b.source.Lines()), sample)] {
		if isBlank(line) {
			continue
		}
		indent := indentOf(line)
		step, deeper := strings.CutPrefix(indent, above)
		if deeper && (step == "\t" || step != "" && len(step) <= widest && !strings.Contains(step, "\t")) {
			votes[step]++
			if votes[step] > votes[best] {
				best = step
			}
		}
		above = indent
	}
	return best
}

// indentAfter returns the indent for a line that starts at a position.
func (b *Buffer) indentAfter(at Pos) string {
	line, open := b.enclosing(b.Index.Before(at, index.SearchLimit), at.Line)
	if open {
		return indentOf(b.line(line)) + b.indentUnit()
	}
	return indentOf(b.line(line))
}

// enclosing scans tokens backwards for an unclosed block or bracket, and returns the line where it
// starts. The scan stops above the line top, which moves up to the start of each closed block that it
// passes. If nothing is open, it returns top.
func (b *Buffer) enclosing(tokens iter.Seq[index.Token], top int) (line int, open bool) {
	depth, inCondition := 0, false
	for t := range tokens {
		if t.At.Line < top && depth == 0 && !inCondition {
			break
		}
		switch t.Kind {
		case syntax.Then: // rather than "if", which in some dialects needs no "end"
			depth, inCondition = depth-1, true
		case syntax.If, syntax.Elseif:
			if inCondition && depth >= 0 && t.Kind == syntax.Elseif {
				depth++
			}
			inCondition = false
		case syntax.Else:
			if depth == 0 && isBlank(b.line(t.At.Line)[:t.At.Byte]) {
				depth--
			}
		case syntax.Function, syntax.Do, syntax.Repeat:
			depth--
		case syntax.End, syntax.Until:
			depth++
		default:
			depth -= index.Bracket(t.Kind)
		}
		switch {
		case inCondition:
		case depth < 0:
			return t.At.Line, true
		case depth == 0:
			top = min(top, t.At.Line)
		}
	}
	return top, false
}

// closesBlock reports whether a line that starts with this kind of token is dedented.
func closesBlock(kind syntax.Kind) bool {
	return kind == syntax.End || kind == syntax.Else || kind == syntax.Elseif || kind == syntax.Until ||
		index.Bracket(kind) < 0
}
