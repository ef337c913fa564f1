package gfx_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"tty8/console"
	"tty8/console/gfx"
)

// testFont has an "a", and a "b" that lights all the pixels of "a" and one more.
func testFont() *gfx.Font {
	glyphs := gfx.ParseGlyphs("#. ##\n.# .#\n\n##\n##")
	return &gfx.Font{Size: pt(2, 2), Advance: pt(3, 3), First: 'a', Glyphs: glyphs[:2], Missing: glyphs[2]}
}

func TestPrint(t *testing.T) {
	c, screen := newCanvas(10, 5)
	end := c.Print(testFont(), "aéb\n\tb", pt(1, 0), 4)
	want := ".4..44.44. ..4.44..4. .......... ....44.... .....4...."
	if got := picture(screen); got != want || end != pt(10, 6) {
		t.Errorf("got %s ending at %v, want %s", got, end, want)
	}
}

func TestTextLastsUntilItIsCovered(t *testing.T) {
	font := testFont()
	const untouched = "aaa (3,1)-(12,3) in 7 on 2"
	for name, c := range map[string]struct {
		then func(*gfx.Canvas)
		want string
	}{
		"left alone":      {func(*gfx.Canvas) {}, untouched},
		"nicked":          {func(c *gfx.Canvas) { c.FillRect(image.Rect(0, 0, 5, 5), gfx.Solid(1)) }, untouched},
		"cleared":         {func(c *gfx.Canvas) { c.Clear(2) }, ""},
		"covered":         {func(c *gfx.Canvas) { c.FillRect(image.Rect(0, 0, 9, 5), gfx.Solid(1)) }, ""},
		"covered in kind": {func(c *gfx.Canvas) { c.FillRect(image.Rect(0, 0, 20, 5), gfx.Solid(7)) }, ""},
		"printed again":   {func(c *gfx.Canvas) { c.Print(font, "aaa", pt(3, 1), 7) }, untouched},
		"erased and replaced": {func(c *gfx.Canvas) {
			c.FillRect(image.Rect(0, 0, 20, 5), gfx.Solid(5))
			c.Print(font, "bb", pt(3, 1), 7)
		}, "bb (3,1)-(9,3) in 7 on 5"},
		"joined by more": {func(c *gfx.Canvas) {
			c.Camera = pt(0, -1)
			c.Swap(1, 9)
			c.Clip(image.Rect(3, 0, 14, 9))
			c.Print(font, "aab\x1bbaa", pt(0, 4), 1)
		}, untouched + "; ab (3,5)-(9,7) in 9 on 2; b (12,5)-(15,7) in 9 on 2"},
	} {
		canvas, _ := newCanvas(20, 9)
		var frame console.Frame
		canvas.Clear(2)
		canvas.Print(font, "aaa", pt(3, 1), 7)
		canvas.Show(&frame)
		c.then(canvas)
		canvas.Show(&frame)

		var runs []string
		for _, text := range frame.Text {
			under := strings.Trim(fmt.Sprint(slices.Compact(text.Under)), "[]")
			runs = append(runs, fmt.Sprintf("%s %v in %d on %s", text.String, text.Bounds, text.Color, under))
		}
		if got := strings.Join(runs, "; "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyTheNewestTextIsRemembered(t *testing.T) {
	c, _ := newCanvas(120, 120)
	font := testFont()
	for i := range 1600 {
		c.Print(font, "a", pt(i%40*3, i/40*3), 1)
	}
	var frame console.Frame
	c.Show(&frame)
	if n := len(frame.Text); n != gfx.MaxRuns || frame.Text[n-1].Bounds.Min != pt(117, 117) {
		t.Errorf("%d runs, the last at %v", n, frame.Text[n-1].Bounds)
	}
}
