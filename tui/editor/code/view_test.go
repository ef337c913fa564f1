package code

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/editor/document"
	"tty8/tui/widget"
)

func numbered(lines int) string {
	var code strings.Builder
	for n := range lines {
		fmt.Fprintf(&code, "v%d = 0\n", n+1)
	}
	return code.String()
}

func TestColours(t *testing.T) {
	with(t, "while x != 42 do spr(math.pi, p.cls, own('s')) end --[[ a\nnote ]] after $", func(r harness) {
		for text, want := range map[string]tcell.Color{
			"while": keywordColor, "!=": symbolColor, "42": numberColor, "spr": builtinColor, "pi": builtinColor,
			"cls": widget.Text, "own": functionColor, "'s'": stringColor, "note": commentColor, "after": widget.Text,
			"$": widget.Danger,
		} {
			if got := r.styleOf(text).color; got != want {
				r.t.Errorf("%s is %v, want %v", text, got, want)
			}
		}
	})
}

func TestACommentOpenedFarAboveIsSeen(t *testing.T) {
	with(t, numbered(5000), func(r harness) {
		r.Type("--[[")
		r.Press("Ctrl+End")
		for range 30 {
			r.Draw()
		}
		if r.styleOf("v5000").color != commentColor {
			r.t.Error("the last line is not a comment")
		}
	})
}

func TestMatchingBracket(t *testing.T) {
	with(t, "t = |{ '}',\n  {a} }, 1", func(r harness) {
		if r.styleOf("}, 1").background != widget.Selection || r.styleOf("} }").background == widget.Selection {
			r.t.Error("the wrong bracket is marked")
		}
		r.Do("Go to matching bracket")
		r.want("t = { '}',\n  {a} |}, 1")
	})
}

func TestWhatCannotBePrintedIsShown(t *testing.T) {
	with(t, "a\x1b[2J\xff\u202e\u200b\tb世e\u0301", func(r harness) {
		r.shows(`a\x1b[2J\xff\u{202e}\u{200b}→   b世e` + "\u0301")
	})
}

func TestScrolling(t *testing.T) {
	with(t, "start "+strings.Repeat("世", 3000)+" finish\n"+numbered(100), func(r harness) {
		r.shows("›")
		r.Press("End")
		r.shows("世 finish", "‹", "1:6014")
		r.Press("Home", "PgDn", "PgDn")
		r.shows("39 v38 = 0")
		r.hides("start")
		for range 20 {
			r.Mouse(9, 9, tcell.WheelUp)
		}
		r.shows("start")
		r.Type("x")
		r.shows("xv38")
		r.Click(79, 19)
		r.shows("v100")
	})
}

func TestMouse(t *testing.T) {
	with(t, "one two three\n世界 four", func(r harness) {
		for _, want := range []string{"one t|wo three\n世界 four", "one «two» three\n世界 four", "«one two three\n»世界 four"} {
			r.Click(gutter+5, 0)
			r.want(want)
		}
		r.wait(time.Second)
		r.Mouse(gutter+5, 0, tcell.ButtonPrimary)
		r.Mouse(gutter+2, 1, tcell.ButtonPrimary)
		r.Mouse(gutter+2, 1, tcell.ButtonNone)
		r.want("one t«wo three\n世»界 four")
		r.Click(1, 1)
		r.want("one two three\n«世界 four»")
		r.Click(40, 10)
		r.want("one two three\n世界 four|")
	})
}

func TestRevealMakesALineStandOut(t *testing.T) {
	with(t, numbered(200), func(r harness) {
		if r.Reveal(document.Place{Part: document.Cells}) || !r.Reveal(document.Place{Pos: document.Pos{Line: 99}}) {
			r.t.Fatal("it took the wrong part for its own")
		}
		r.shows("▶100 v100")
		if r.find("v100").Y != 10 || r.styleOf("v100").background != highlightColor {
			r.t.Errorf("the line is not lit in the middle:\n%s", r.Draw())
		}
		r.Type("x")
		place, _ := r.Env.Doc.Undo()
		r.Reveal(place)
		r.hides("▶")
	})
}

func TestCompletion(t *testing.T) {
	with(t, "", func(r harness) {
		r.Type("circ")
		r.shows("circfill(x, y, [r, c])", "Outlines a circle")
		r.Press("Down")
		r.shows("Fills a circle")
		r.Press("Tab")
		r.want("circfill|")
		r.Type(" prin\n")
		r.want("circfill prin\n|")
		r.Type("math.")
		at := r.find("acos")
		r.Click(at.X, at.Y)
		r.want("circfill prin\nmath.acos|")
		r.Type(" w")
		r.hides("while")
		r.Press("Ctrl+Space", "h", "Tab")
		r.want("circfill prin\nmath.acos while|")
	})
}

func TestFarNamesAreLearntInAPause(t *testing.T) {
	with(t, "|\n"+numbered(300)+"-- Moves it.\nfunction shove(who, dx) end", func(r harness) {
		r.wait(checkDelay)
		r.Type("sho")
		r.shows("shove(who, dx)", "Moves it.")
		r.Press("Tab")
		r.Type("(a, ")
		if r.styleOf("dx)").color != widget.Warning || r.styleOf("who,").color == widget.Warning {
			r.t.Errorf("the second argument is not marked:\n%s", r.Draw())
		}
	})
}

func TestTheReferenceChangesNothingUntilTab(t *testing.T) {
	with(t, "", func(r harness) {
		r.Press(`Ctrl+\`)
		r.Pick("table.sort")
		r.shows("table.sort(t, [less])", "Sorts in place.")
		r.want("|")
		r.Press("Tab")
		r.want("table.sort|")
	})
}

func TestAnErrorGoesAsSoonAsItIsPutRight(t *testing.T) {
	with(t, "do\n|", func(r harness) {
		r.wait(checkDelay)
		r.shows("'end' expected")
		r.Type("end")
		r.wait(checkDelay)
		r.hides("●")
	})
}

func TestSyntaxErrors(t *testing.T) {
	with(t, "a = 1\nb = |\nc = 3", func(r harness) {
		r.Type(") ")
		r.hides("●")
		r.wait(checkDelay)
		r.shows("●  2 b = )", "line 2: ")
		if !r.styleOf(")").underline || r.styleOf("b =").underline {
			r.t.Error("the wrong text is underlined")
		}
		r.Press("Ctrl+Home", "Enter")
		r.shows("●  3 b = )")
		r.Do("Go to syntax error")
		r.Press("Delete", "2")
		r.hides("●")

		r.Press("Ctrl+End")
		r.Type("\nzq")
		r.wait(checkDelay)
		r.hides("●")
		r.wait(midWordDelay)
		r.shows("●  5 zq")
	})
}
