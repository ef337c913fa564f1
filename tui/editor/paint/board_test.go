package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/editor/document"
)

// boardOf returns a board on rows of digits, with a margin of nines that it must never touch.
func boardOf(picture string) *Board {
	rows := strings.Fields(picture)
	bounds := image.Rect(1, 1, 1+len(rows[0]), 1+len(rows))
	sheet := carts.NewGrid(bounds.Max.X+1, bounds.Max.Y+1)
	for p := range Points(sheet.Bounds()) {
		sheet.Set(p.X, p.Y, 9)
		if p.In(bounds) {
			sheet.Set(p.X, p.Y, rows[p.Y-1][p.X-1]-'0')
		}
	}
	return NewBoard(document.New(&carts.Cart{Sheet: sheet}, &console.Machine{}), carts.Sheet, bounds)
}

func (b *Board) picture(t *testing.T) string {
	rows := make([]string, b.Bounds.Dy())
	for p := range Points(b.grid().Bounds()) {
		if v := b.grid().At(p.X, p.Y); p.In(b.Bounds) {
			rows[p.Y-1] += string('0' + rune(v))
		} else if v != 9 {
			t.Errorf("%v, outside the bounds, became %d", p, v)
		}
	}
	return strings.Join(rows, " ")
}

// drag presses at the first x and y, and lets go at the last. Each move is an event of its own.
func (b *Board) drag(tool Tool, path ...int) {
	if tool != b.Tool {
		b.Use(tool)
	}
	for xy := range slices.Chunk(path, 2) {
		b.doc.Begin()
		b.MoveTo(b.Bounds.Min.Add(image.Pt(xy[0], xy[1])))
		if !b.Busy() {
			b.Press()
		}
	}
	b.Release()
}

func TestEachGestureIsOneStep(t *testing.T) {
	const blank, shape = "0000 0000 0000 0000", "1200 3000 0000 0004"
	apply := func(transform Transform) func(*Board) { return func(b *Board) { b.Apply(transform) } }
	for name, test := range map[string]struct {
		before string
		do     func(*Board)
		want   string
	}{
		"pencil leaves no gaps": {blank, func(b *Board) { b.drag(Pencil, 0, 0, 3, 0, 3, 99) }, "1111 0001 0001 0001"},
		"eraser":                {shape, func(b *Board) { b.drag(Eraser, 3, 0, 0, 0) }, "0000 3000 0000 0004"},
		"line":                  {blank, func(b *Board) { b.drag(Line, 0, 0, 3, 0, 3, 3) }, "1000 0100 0010 0001"},
		"rectangle":             {blank, func(b *Board) { b.drag(Rect, 3, 2, 0, 0) }, "1111 1001 1111 0000"},
		"filled rectangle":      {blank, func(b *Board) { b.drag(FilledRect, 1, 1, 3, 3) }, "0000 0111 0111 0111"},
		"oval":                  {blank, func(b *Board) { b.drag(Oval, 0, 0, 3, 3) }, "0110 1001 1001 0110"},
		"filled oval":           {blank, func(b *Board) { b.drag(FilledOval, 0, 0, 3, 3) }, "0110 1111 1111 0110"},
		"fill skips corners":    {"0020 0200 2000 0000", func(b *Board) { b.drag(Fill, 0, 0) }, "1120 1200 2000 0000"},
		"fill keeps to bounds":  {"99 99", func(b *Board) { b.drag(Fill, 0, 0) }, "11 11"},
		"flip across":           {shape, apply(FlipHorizontally), "0021 0003 0000 4000"},
		"flip down":             {shape, apply(FlipVertically), "0004 0000 3000 1200"},
		"rotate":                {shape, apply(Rotate), "0031 0002 0000 4000"},
		"shift wraps":           {shape, apply(Shift(image.Pt(1, 0))), "0120 0300 0000 4000"},
		"clear":                 {shape, (*Board).Clear, blank},
		"rotate a selection": {shape, func(b *Board) {
			b.drag(Select, 0, 0, 1, 0)
			b.Apply(Rotate)
		}, "1000 2000 0000 0004"},
		"move stops at the edge": {shape, func(b *Board) {
			b.drag(Select, 0, 0, 1, 1)
			b.drag(Select, 0, 0, 3, 3)
		}, "0000 0000 0012 0030"},
		"see-through move": {shape, func(b *Board) {
			b.SeeThrough = true
			b.drag(Select, 0, 0, 1, 1)
			b.drag(Select, 0, 0, 2, 2)
		}, "0000 0000 0012 0034"},
		"flipped stamp": {shape, func(b *Board) {
			b.drag(Select, 0, 0, 1, 0)
			b.Copy()
			b.Paste()
			b.Apply(FlipHorizontally)
			b.drag(Stamp, 1, 2)
		}, "1200 3000 0210 0004"},
	} {
		t.Run(name, func(t *testing.T) {
			b := boardOf(test.before)
			test.do(b)
			if b.picture(t) != test.want {
				t.Errorf("got %s, want %s", b.picture(t), test.want)
			}
			b.doc.Undo()
			if b.picture(t) != test.before || b.doc.Modified() {
				t.Errorf("one undo gave %s", b.picture(t))
			}
		})
	}
}

func TestAStrokeThatStartsOnItsColourIsStillAStepOfItsOwn(t *testing.T) {
	b := boardOf("000")
	b.drag(Pencil, 0, 0)
	b.drag(Pencil, 0, 0, 1, 0, 2, 0)
	b.doc.Undo()
	if b.picture(t) != "100" {
		t.Errorf("one undo gave %s", b.picture(t))
	}
}

func TestAShapeIsOnlyShownUntilItIsFinished(t *testing.T) {
	b := boardOf("000")
	b.Use(Line)
	b.Tap()
	b.MoveTo(image.Pt(3, 1))
	if b.Shown().At(2, 1) != 1 || b.Extent() != image.Pt(3, 1) {
		t.Errorf("it shows %v, of size %v", b.Shown().Cells, b.Extent())
	}
	b.Cancel()
	if b.doc.Modified() || b.Shown().At(2, 1) != 0 {
		t.Error("the cancelled line is still there")
	}
}

func TestPickGoesBackToTheToolBefore(t *testing.T) {
	b := boardOf("07")
	b.Use(Fill)
	b.drag(Pick, 1, 0)
	if b.Value != 7 || b.Tool != Fill {
		t.Errorf("the value is %d and the tool %d", b.Value, b.Tool)
	}
}

func TestWhatCannotBeDoneChangesNothing(t *testing.T) {
	b := boardOf("123 456")
	if b.Apply(Rotate) == nil || b.Paste() == nil || b.doc.Modified() {
		t.Errorf("turning a wide board and pasting nothing gave %s", b.picture(t))
	}
}
