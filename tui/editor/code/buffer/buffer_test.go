package buffer

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/editor/document"
)

func init() { flag.Set("rapid.seed", "1") }

// open returns a buffer of some code, with the cursor at "|" or a selection from "«" to "»".
func open(marked string) *Buffer {
	plain := strings.NewReplacer("|", "", "«", "", "»", "")
	at := func(marks string) Pos {
		return Pos{}.After(plain.Replace(marked[:max(strings.IndexAny(marked, marks), 0)]))
	}
	b := New(document.New(&carts.Cart{Code: plain.Replace(marked)}, &console.Machine{}).Source)
	b.Select(at("|«"), at("|»"))
	return b
}

// marked returns a buffer's code in the form that open takes.
func marked(b *Buffer) string {
	from, to := b.Selection()
	middle := "|"
	if b.HasSelection() {
		middle = "«" + b.Selected() + "»"
	}
	return b.source.Text(Pos{}, from) + middle + b.source.Text(to, b.End())
}

// typeText returns a command that types text, starting an undo step for each key as the editor does.
func typeText(text string) func(*Buffer) {
	return func(b *Buffer) {
		for _, char := range text {
			b.source.Document().Begin()
			if char == '\n' {
				b.Enter()
			} else {
				b.Type(char)
			}
		}
	}
}

var commands = []struct {
	name, before, after string
	do                  func(*Buffer)
}{
	{"left crosses a line end", "a\n|b", "a|\nb", func(b *Buffer) { b.Left(false) }},
	{"left collapses a selection", "a«bc»", "a|bc", func(b *Buffer) { b.Left(false) }},
	{"right selects a whole grapheme", "|e\u0301x", "«e\u0301»x", func(b *Buffer) { b.Right(true) }},
	{"down keeps its column", "abc|\na\nabcd", "abc\na\nabc|d", func(b *Buffer) { b.Down(1, false); b.Down(1, false) }},
	{"down counts columns", "\t|a\nabcdef", "\ta\nabcd|ef", func(b *Buffer) { b.Down(1, false) }},
	{"up from the top", "ab|c", "|abc", func(b *Buffer) { b.Down(-1, false) }},
	{"home goes to the text", "  ab|", "  |ab", func(b *Buffer) { b.Home(false) }},
	{"home again goes to the margin", "  |ab", "|  ab", func(b *Buffer) { b.Home(false) }},
	{"word left", "a.b_1  |", "a.|b_1  ", func(b *Buffer) { b.MoveTo(b.WordLeft(), false) }},
	{"word right", "a| += 1", "a +=| 1", func(b *Buffer) { b.MoveTo(b.WordRight(), false) }},
	{"select a word", "x = fo|o(1)", "x = «foo»(1)", func(b *Buffer) { b.Select(b.WordAt(b.Cursor())) }},
	{"marking selects", "|ab", "«a»b", func(b *Buffer) { b.SetMarking(true); b.Right(false) }},
	{"typing replaces a selection", "a«bc»d", "ax|d", typeText("x")},
	{"blocks are indented", "|", "if a then\n  b()\nelse\n  c()\nend|", typeText("if a then\nb()\nelse\nc()\nend")},
	{"a name that starts with end", "do|", "do\n  ending|", typeText("\nending")},
	{"the code's own indent is used", "do\n\tdo|", "do\n\tdo\n\t\t|", (*Buffer).Enter},
	{"a long string is not indented", "  s = [[a|]]", "  s = [[a\n|]]", (*Buffer).Enter},
	{"tab goes to the next level", "a|b", "a |b", (*Buffer).Tab},
	{"backspace removes a level", "do\n  do\n    |a", "do\n  do\n  |a", (*Buffer).Backspace},
	{"backspace at the start", "|a", "|a", (*Buffer).Backspace},
	{"indent skips empty lines", "«a\n\nb\n»c", "«  a\n\n  b\n»c", (*Buffer).Indent},
	{"dedent", "«\ta\nb»", "«a\nb»", (*Buffer).Dedent},
	{"comment", "«  a\n-- b»", "«--   a\n-- -- b»", (*Buffer).ToggleComment},
	{"uncomment", "«-- a\n  --b»", "«a\n  b»", (*Buffer).ToggleComment},
	{"duplicate", "a|b\nc", "ab\na|b\nc", (*Buffer).DuplicateLines},
	{"delete the last line", "ab\nc|d", "a|b", (*Buffer).DeleteLines},
	{"move up", "a\n«b\nc»", "«b\nc»\na", (*Buffer).MoveLinesUp},
	{"move down", "a|\nb", "b\na|", (*Buffer).MoveLinesDown},
	{"insert above", "a|b", "x\na|b", func(b *Buffer) { b.InsertAbove("x\n") }},
	{"another pane's edit", "a\n«b»", "x\na\n«b»", func(b *Buffer) { b.source.SetCode("x\n" + b.source.Code()) }},
	{"next match", "«ab» ab", "ab «ab»", func(b *Buffer) { b.Search("ab").Next() }},
	{"previous match", "ab «ab»", "«ab» ab", func(b *Buffer) { b.Search("ab").Previous() }},
	{"replace", "«a» a", "xx| a", func(b *Buffer) { b.Search("a").Replace("xx") }},
	{"replace all makes one pass", "|a A\na", "|aa aa\naa", func(b *Buffer) { b.Search("a").ReplaceAll("aa") }},
}

func TestCommands(t *testing.T) {
	for _, c := range commands {
		b := open(c.before)
		c.do(b)
		if got := marked(b); got != c.after {
			t.Errorf("%s: %q became %q, want %q", c.name, c.before, got, c.after)
		}
	}
}

func TestSearchIgnoresCaseUnlessTheTextHasACapital(t *testing.T) {
	b := open("İ Été\nété")
	upper, lower := Pos{Byte: len("İ ")}, Pos{Line: 1}
	for text, want := range map[string][]Pos{"été": {upper, lower}, "Été": {upper}, "": nil, "x": nil} {
		if got := b.Search(text).Matches(); !slices.Equal(got, want) {
			t.Errorf("%q is at %v, want %v", text, got, want)
		}
	}
}

func TestUndoRemovesAWordAtATime(t *testing.T) {
	b := open("")
	typeText("one two")(b)
	for _, want := range []string{"one ", ""} {
		b.source.Document().Undo()
		if got := b.source.Code(); got != want {
			t.Errorf("undo left %q, want %q", got, want)
		}
	}
}

func TestAnyCommandsKeepTheCursorValidAndCanBeUndone(t *testing.T) {
	const code = "function f()\n\ts = '日本e\u0301'\n\n  -- a\nend"
	rapid.Check(t, func(t *rapid.T) {
		b := open(code)
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(commands)-1), 0, 30).Draw(t, "commands") {
			b.source.Document().Begin()
			commands[i].do(b)
			for _, at := range []Pos{b.cursor, b.anchor} {
				if at != b.Index.Snap(b.source.Clamp(at)) {
					t.Fatalf("after %q, %v is not between glyphs of %q", commands[i].name, at, b.source.Code())
				}
			}
		}
		for b.source.Unsaved() {
			b.source.Document().Undo()
		}
		if got := b.source.Code(); got != code {
			t.Fatalf("undoing everything left %q", got)
		}
	})
}
