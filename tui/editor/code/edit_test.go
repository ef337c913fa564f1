package code

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/tui/editor/document"
)

func TestKeys(t *testing.T) {
	for _, c := range []struct{ name, before, keys, after string }{
		{"over a combining mark", "|e\u0301x", "Right", "e\u0301|x"},
		{"back over an emoji", "a👩‍👩‍👧|", "Backspace", "a|"},
		{"over a bad byte", "|\xff\xfex", "Right Delete", "\xff|x"},
		{"over a line end", "a|\nb", "Right Right Left Left", "a|\nb"},
		{"keeping a column", "abcd|e\nx\n世界世", "Down Down", "abcde\nx\n世界|世"},
		{"to a tab stop", "abcd|e\n\tx", "Down", "abcde\n\t|x"},
		{"past the last line", "a|bc", "Down", "abc|"},
		{"by words", "|foo_1 += bar", "Ctrl+Right Ctrl+Right", "foo_1 +=| bar"},
		{"back by words", "a.héllo  |", "Ctrl+Shift+Left", "a.«héllo  »"},
		{"home", "  ab|", "Home", "  |ab"},
		{"home twice", "  ab|", "Home Home", "|  ab"},
		{"to the ends", "a\nb|\nc", "Ctrl+Home Ctrl+Shift+End", "«a\nb\nc»"},
		{"collapsing", "a«bc»d", "Left", "a|bcd"},
		{"selecting without Shift", "a|bc\nd", "Ctrl+^ Right End", "a«bc»\nd"},
		{"which a copy ends", "|abc", "Ctrl+^ Right Ctrl+C End Ctrl+V", "abca|"},
		{"a word erased", "ab cd|", "Alt+Backspace", "ab |"},
		{"an indent erased", "do\n  do\n    |x", "Backspace", "do\n  do\n  |x"},
		{"a line copied", "a|b\nc", "Ctrl+C Down Ctrl+V", "ab\nab\nc|"},
		{"a line cut", "a|b\ncd\ne", "Ctrl+X Down Ctrl+V", "cd\nab\ne|"},
		{"a selection cut", "«a\nb»c", "Ctrl+X End Ctrl+V", "ca\nb|"},
		{"tab", "a|", "Tab Tab", "a   |"},
		{"tab in a file of tabs", "do\n\tx\n|", "Tab", "do\n\tx\n\t|"},
		{"indent", "«a\n\nb\n»c", "Tab", "«  a\n\n  b\n»c"},
		{"dedent", "«  a\n b\n\tc»", "Shift+Tab", "«a\nb\nc»"},
		{"comment", "«  a\n\n    b»", "Ctrl+/", "«  -- a\n\n  --   b»"},
		{"comment some comments", "«-- a\nb»", "Ctrl+/ Ctrl+/", "«-- a\nb»"},
		{"uncomment", "  --a|", "Ctrl+/", "  a|"},
		{"comment a blank line", "  |", "Ctrl+/", "  -- |"},
		{"duplicate", "a«b\nc»d", "Ctrl+D", "ab\ncd\na«b\nc»d"},
		{"delete the last line", "ab\nc|d", "Ctrl+K", "a|b"},
		{"delete the only line", "a|", "Ctrl+K", "|"},
		{"move up", "a\n«b\nc»\nd", "Ctrl+Up Ctrl+Up", "«b\nc»\na\nd"},
		{"move down", "a|\nb\nc", "Ctrl+Down Ctrl+Down Ctrl+Down", "b\nc\na|"},
		{"enter by the file's unit", "do\n    if a then|", "Enter", "do\n    if a then\n        |"},
		{"enter before a closer", "t = {|}", "Enter", "t = {\n|}"},
		{"enter before text", "do\n|  x", "Enter", "do\n\n|  x"},
		{"enter in an indent", "do\n  |x", "Enter", "do\n\n  |x"},
		{"enter twice", "do|", "Enter Enter", "do\n\n  |"},
		{"enter in a long string", "  s = [[a|  end]]", "Enter", "  s = [[a\n|  end]]"},
		{"CR LF", "a|", "Enter Ctrl+J b Ctrl+J", "a\nb\n|"},
	} {
		t.Run(c.name, func(t *testing.T) {
			with(t, c.before, func(r harness) {
				r.Press(strings.Fields(c.keys)...)
				r.want(c.after)
			})
		})
	}
}

const indented = `function f(a)
  if a
  and b then
    endless = {
      g(function()
        return "do" -- then
      end),
    }
  elseif c then
    if (d) e() else h()
    repeat
      x()
    until y
  else
    if p then q() else r() end
    elsewhere()
  end
end
`

func TestCodeTypedWithoutIndentsGetsThem(t *testing.T) {
	with(t, "", func(r harness) {
		r.Type(regexp.MustCompile(`(?m)^ +`).ReplaceAllString(indented, ""))
		r.want(indented + "|")
	})
}

func TestCodeSentKeyByKeyArrivesAsItWas(t *testing.T) {
	bro, err := bundled.Open("bro")
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{
		indented, strings.ReplaceAll(indented, "  ", "\t"), strings.ReplaceAll(indented, "  ", "   "),
		"t = {{1},\n     {2}}\nx = 1\nprin\ns = [[\n  do\nend]]\n", bro.Code[:strings.Index(bro.Code[2000:], "\nend\n")+2005],
	} {
		with(t, "", func(r harness) {
			r.Screen.SetSize(20, 4)
			r.Type(code)
			r.want(code + "|")
		})
	}
}

func TestAPersonsTabAddsToTheIndent(t *testing.T) {
	with(t, "do|", func(r harness) {
		r.Press("Enter")
		r.wait(time.Second / 10)
		r.Press("Tab")
		r.want("do\n    |")
	})
}

func TestUndoSteps(t *testing.T) {
	with(t, "", func(r harness) {
		r.Type("local speed = 10")
		r.Press("Backspace", "Backspace")
		r.pasteText("{\n\t1,\n      2 }\x1b")
		for _, want := range []string{
			"local speed = {\n\t1,\n      2 }\x1b", "local speed = ", "local speed = 10", "local speed = ", "local ", "",
		} {
			if got := r.Env.Doc.Code(); got != want {
				r.t.Fatalf("the code is %q, want %q", got, want)
			}
			r.Env.Doc.Undo()
		}
	})
}

func TestTypingDoesNotJoinAnotherPanesStep(t *testing.T) {
	with(t, "", func(r harness) {
		r.Type("a")
		r.Env.Doc.Begin()
		r.Env.Doc.Edit(carts.Patch{Cells: map[carts.Spot]uint8{{Surface: carts.Sheet}: 3}})
		painted := r.Env.Doc.AssetRevision()
		r.Type("b")
		r.Env.Doc.Undo()
		r.want("a|")
		if r.Env.Doc.AssetRevision() != painted {
			r.t.Error("the pixel was undone with the letter")
		}
	})
}

func TestTheCursorFollowsOtherChanges(t *testing.T) {
	with(t, "a\nb«cd»e", func(r harness) {
		r.Env.Doc.Replace(document.Pos{}, document.Pos{Line: 1}, "x\ny\nz")
		r.want("x\ny\nzb«cd»e")
		r.Env.Doc.SetCode("")
		r.want("|")
	})
}

func TestFind(t *testing.T) {
	with(t, "Élan\n|x élan\nÉLAN élan", func(r harness) {
		r.Press("Ctrl+F")
		r.Type("élan")
		r.want("Élan\nx «élan»\nÉLAN élan")
		r.shows("2 of 4")
		if r.styleOf("ÉLAN").background != matchColor {
			r.t.Error("another match is not marked")
		}
		r.Press("Enter", "Down", "Enter")
		r.want("«Élan»\nx élan\nÉLAN élan")
		r.Press("Up")
		r.shows("4 of 4")
		r.Press("Ctrl+A")
		r.Type("Él")
		r.shows("1 of 1")
		r.Type("z")
		r.shows("no matches")
		r.Press("Esc")
		r.hides("Find")
	})
}

func TestReplace(t *testing.T) {
	with(t, "«a» a a\na", func(r harness) {
		r.Press("Ctrl+F", "Tab")
		r.Type("aa")
		r.Press("Enter")
		r.want("aa «a» a\na")
		r.Press("Down", "Enter")
		r.want("aa a aa\n«a»")
		r.Press("Tab", "Enter")
		if got := r.Env.Doc.Code(); got != "aaaa aa aaaa\naa" || r.Message != "Replaced 6 matches" {
			r.t.Errorf("the code is %q, and the message %q", got, r.Message)
		}
		r.Env.Doc.Undo()
		if r.Env.Doc.Code() != "aa a aa\na" {
			r.t.Errorf("one undo left %q", r.Env.Doc.Code())
		}
	})
}

func TestGoToLineAndFunction(t *testing.T) {
	with(t, "if if (\n  function a.b:c(x, ...\nend end\nlocal go = function(n) -- function no()", func(r harness) {
		r.Press("Ctrl+G")
		if r.Answer("x") == nil || r.Answer(" 2") != nil || r.buffer.Cursor() != (document.Pos{Line: 1, Byte: 2}) {
			r.t.Errorf("the cursor is at %v", r.buffer.Cursor())
		}
		r.Press("Ctrl+]")
		if len(r.Choices) != 2 || r.Choices[0].Label != "a.b:c(x, ...)" {
			r.t.Fatalf("the choices are %v", r.Choices)
		}
		r.Pick("go(n)")
		if r.buffer.Cursor() != (document.Pos{Line: 3, Byte: 6}) {
			r.t.Errorf("the cursor is at %v", r.buffer.Cursor())
		}
	})
}
