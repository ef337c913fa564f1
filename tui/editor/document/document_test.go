package document

import (
	"flag"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/console"
)

func init() { flag.Set("rapid.seed", "1") }

func newDocument(code string) *Document {
	return New(&carts.Cart{Code: code}, &console.Machine{Sheet: image.Pt(8, 8), Map: image.Pt(4, 4), Layers: 2})
}

func drawPatch(t *rapid.T) carts.Patch {
	small := rapid.IntRange(0, 3)
	n, v := small.Draw(t, "number"), byte(small.Draw(t, "value"))
	return rapid.SampledFrom([]carts.Patch{
		{Cells: map[carts.Spot]byte{{Surface: carts.Sheet, Point: image.Pt(n, 1)}: v, {Surface: carts.MapLayer(1), Point: image.Pt(0, n)}: v}},
		{Flags: map[int]byte{n: v}},
		{Sounds: map[int]carts.Sound{n: {Notes: make([]carts.Note, v)}}},
		{Patterns: map[int]carts.Pattern{n: {Marks: carts.Marks(v)}}},
	}).Draw(t, "patch")
}

func TestAnyEditsUndoneGiveBackTheSameCart(t *testing.T) {
	text := rapid.StringOfN(rapid.SampledFrom([]rune("ab\néè")), 0, 6, -1)
	rapid.Check(t, func(t *rapid.T) {
		d := newDocument(text.Draw(t, "code"))
		states := []*carts.Cart{d.Cart()} // after each step that is done
		after := func(change func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				d.Begin()
				if rapid.Bool().Draw(t, "continued") {
					d.Continue()
				}
				change(t)
				states = append(states[:len(d.history.done)], d.Cart())
			}
		}
		pos := rapid.Custom(func(t *rapid.T) Pos {
			return d.Clamp(Pos{rapid.IntRange(-1, 5).Draw(t, "line"), rapid.IntRange(-1, 5).Draw(t, "byte")})
		})
		t.Repeat(map[string]func(*rapid.T){
			"replace": after(func(t *rapid.T) {
				span := slices.SortedFunc(slices.Values(rapid.SliceOfN(pos, 2, 2).Draw(t, "span")), Pos.Compare)
				d.Replace(span[0], span[1], text.Draw(t, "text"))
			}),
			"edit": after(func(t *rapid.T) { d.Edit(drawPatch(t)) }),
			"become": after(func(t *rapid.T) {
				other := &carts.Cart{Code: text.Draw(t, "code")}
				other.Apply(drawPatch(t))
				d.SetCart(other)
				if !d.Cart().Equal(other) {
					t.Fatalf("it became %+v, not %+v", d.Cart(), other)
				}
			}),
			"undo": func(*rapid.T) { d.Undo() },
			"redo": func(*rapid.T) { d.Redo() },
			"": func(t *rapid.T) {
				if want := states[min(len(d.history.done), len(states)-1)]; len(d.history.done) < len(states) && !d.Cart().Equal(want) {
					t.Fatalf("the cart is %+v, want %+v", d.Cart(), want)
				}
			},
		})
		for _, ok := d.Undo(); ok; _, ok = d.Undo() {
		}
		if !d.Cart().Equal(states[0]) || d.Modified() {
			t.Fatalf("all undone, the cart is %+v, want %+v", d.Cart(), states[0])
		}
	})
}

func TestStepsAndSaving(t *testing.T) {
	d := newDocument("")
	typeOn := func(text string) {
		d.Begin()
		d.Continue()
		end := d.Clamp(Pos{Line: 9})
		d.Replace(end, end, text)
	}
	typeOn("a")
	typeOn("b")
	d.MarkSaved()
	typeOn("c")
	typeOn("d")
	if place, _ := d.Undo(); d.Code() != "ab" || d.Modified() || place != (Place{Part: Code, Pos: Pos{0, 2}}) {
		t.Errorf("one undo gives %q at %+v, modified %v", d.Code(), place, d.Modified())
	}
	d.Undo()
	if d.Code() != "" || !d.Modified() {
		t.Errorf("two give %q, modified %v", d.Code(), d.Modified())
	}
	d.Edit(carts.Patch{Flags: map[int]byte{5: 0}}) // which changes nothing
	d.Redo()
	if d.Code() != "ab" || d.Modified() {
		t.Errorf("a redo gives %q, modified %v", d.Code(), d.Modified())
	}
}

func TestPlacesFollowTheirText(t *testing.T) {
	d := newDocument("one\ntwo three\nfour")
	places := []Pos{{0, 1}, {1, 1}, {1, 4}, {2, 2}}
	d.WatchText(func(c TextChange) {
		for i := range places {
			places[i] = c.Move(places[i])
		}
	})
	d.SetCode("one\n2\n\n2! three\nfour")
	if want := []Pos{{0, 1}, {1, 0}, {3, 3}, {4, 2}}; !slices.Equal(places, want) {
		t.Errorf("the places are %v, want %v", places, want)
	}
	d.SetCode("zero\none\n2\n\n2! three\nfour!")
	if want := (Pos{4, 3}); places[2] != want {
		t.Errorf("a place between two changes is at %v, want %v", places[2], want)
	}
}
