package names

import (
	"errors"
	"slices"
	"strings"

	"tty8/lua/syntax"
)

// A Problem is an error or a warning about part of one line.
type Problem struct {
	File     *File
	From, To Pos
	Message  string
	Warning  bool
}

// SyntaxErrors returns the first syntax error of each file that has one. A file need not make sense
// alone if its chunk does.
func (x *Index) SyntaxErrors() (problems []Problem) {
	for _, runs := range x.chunks {
		problems = append(problems, x.chunkErrors(runs)...)
	}
	return problems
}

// chunkErrors parses a whole chunk only if it must, as each file's own result is cached and names a
// better place for a missing end.
func (x *Index) chunkErrors(runs []run) (problems []Problem) {
	var files []*File
	locals := 0
	for _, r := range runs {
		if slices.Contains(files, r.file) {
			continue
		}
		files, locals = append(files, r.file), locals+len(r.file.localsAt(Pos{Line: len(r.file.lineStarts)}))
		if bad, ok := errors.AsType[*syntax.Error](r.file.syntaxError()); ok {
			at := r.file.pos(bad.Offset)
			problems = append(problems, x.syntaxProblem(r.file, bad.Line-1, at.Byte, at.Line == bad.Line-1, bad.Message))
		}
	}
	if len(files) < 2 {
		return problems
	}
	separate := locals <= syntax.MaxLocals && !slices.ContainsFunc(runs[:len(runs)-1], run.endsMidStatement)
	if separate && len(problems) < 2 {
		return problems
	}
	whole := x.wholeError(runs)
	if whole != nil && separate {
		return problems
	}
	return whole
}

// endsMidStatement reports whether the code that follows a run depends on it for its meaning.
func (r run) endsMidStatement() bool {
	return r.file.returns || slices.ContainsFunc(r.file.statements, func(s lineRange) bool { return s.from < r.to && r.to < s.to })
}

func (x *Index) wholeError(runs []run) []Problem {
	var text strings.Builder
	for _, r := range runs {
		text.WriteString(r.text())
	}
	source := text.String()
	_, err := syntax.Parse(source, x.dialect)
	bad, ok := errors.AsType[*syntax.Error](err)
	if !ok {
		return nil
	}
	line := bad.Line - 1
	for len(runs) > 1 && line >= runs[0].to-runs[0].from {
		line, runs = line-(runs[0].to-runs[0].from), runs[1:]
	}
	before := source[:bad.Offset]
	column := len(before) - strings.LastIndexByte(before, '\n') - 1
	return []Problem{x.syntaxProblem(runs[0].file, runs[0].from+line, column, strings.Count(before, "\n") == bad.Line-1, bad.Message)}
}

// syntaxProblem marks the token at a column, if that is known and there is one, or else the whole line.
func (x *Index) syntaxProblem(f *File, line, column int, hasColumn bool, message string) Problem {
	if hasColumn {
		if tok := syntax.NewLexer(f.Line(line)[column:], x.dialect).Next(); tok.Kind != syntax.EOF {
			return Problem{File: f, From: Pos{line, column}, To: Pos{line, column + tok.End}, Message: message}
		}
	}
	return f.LineProblem(line, message)
}

// LineProblem returns an error that marks all the text of a line.
func (f *File) LineProblem(line int, message string) Problem {
	line = min(max(line, 0), len(f.lineStarts)-1)
	text := f.Line(line)
	indent := len(text) - len(strings.TrimLeft(text, " \t"))
	return Problem{File: f, From: Pos{line, indent}, To: Pos{line, len(text)}, Message: message}
}
