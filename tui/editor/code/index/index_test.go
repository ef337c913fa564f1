package index

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/lua/syntax"
	"tty8/tui/editor/document"
)

func open(code string) (*document.Document, *Index) {
	doc := document.New(&carts.Cart{Code: code}, &console.Machine{})
	x := New(doc.Lines, syntax.Dialect{})
	doc.WatchText(x.Changed)
	return doc, x
}

// checkAgainstFreshIndex compares the kind of every byte with what one pass of the lexer gives, and each line's
// width with what one pass over its glyphs gives.
func checkAgainstFreshIndex(t *testing.T, doc *document.Document, x *Index) {
	t.Helper()
	for !x.CatchUp(x.End(len(x.pieces) - 1)) {
	}
	code := doc.Code()
	want := make([]syntax.Kind, len(code)+1)
	lexer := syntax.NewLexer(code, syntax.Dialect{})
	for tok := lexer.Next(); tok.Kind != syntax.EOF; tok = lexer.Next() {
		for i := tok.Start; i < tok.End; i++ {
			want[i] = intendedKind(tok.Kind, code[tok.Start:tok.End])
		}
	}
	for n, line := range doc.Lines() {
		got := make([]syntax.Kind, len(line))
		for token := range x.Between(Pos{Line: n}, x.End(n)) {
			for i := range len(token.Text) {
				got[token.At.Byte+i] = token.Kind
			}
		}
		if !slices.Equal(got, want[:len(line)]) {
			t.Fatalf("line %d of %q is\n%d, want\n%d", n, code, got, want[:len(line)])
		}
		if got := x.Column(x.End(n)); got != width(line) {
			t.Fatalf("%q is %d wide, want %d", line, got, width(line))
		}
		want = want[len(line)+1:]
	}
}

func TestEditsGiveWhatAFreshPassWould(t *testing.T) {
	scraps := []string{
		"\n", " ", "\t", "--", "[[", "]]", "[=[", "]=]", `"`, "'", `\`, `\z `, "end", "1.5", "世", "\xff",
		strings.Repeat("f(x, 1)\t", 100), strings.Repeat("'é' ", 200),
	}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		doc, x := open("")
		for range 60 {
			line := random.IntN(len(doc.Lines()))
			from := Pos{Line: line, Byte: random.IntN(len(doc.Lines()[line]) + 1)}
			to := from
			if random.IntN(4) == 0 {
				to = doc.Clamp(Pos{Line: line + random.IntN(2), Byte: from.Byte + random.IntN(600)})
			}
			doc.Replace(from, to, scraps[random.IntN(len(scraps))]+scraps[random.IntN(len(scraps))])
			x.CatchUp(from)
			if random.IntN(2) == 0 {
				checkAgainstFreshIndex(t, doc, x)
			}
		}
	}
}

func FuzzLinesLexAsTheWholeDoes(f *testing.F) {
	f.Add("a = 'x\\\ny' --[==[ ]]\n]==] b = \"\\z\n\n  c\" [[\n--]] -- [[\nd")
	f.Fuzz(func(t *testing.T, code string) {
		if len(code) > 2*pieceSize || strings.Contains(code, "\r") { // which a cart's code never has
			return
		}
		doc, x := open(code)
		checkAgainstFreshIndex(t, doc, x)
	})
}

func TestCatchingUpIsDoneInSteps(t *testing.T) {
	_, x := open("--[[" + strings.Repeat("\nx = 1", 5000))
	steps := 1
	for !x.CatchUp(x.End(5000)) {
		steps++
	}
	if _, inComment := x.InStringOrComment(x.End(5000)); !inComment || steps == 1 {
		t.Errorf("after %d steps, in a comment is %v", steps, inComment)
	}
}
