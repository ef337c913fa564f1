package layout

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

func fitted(columns, rows int) *Layout {
	l := New(image.Pt(128, 128))
	l.Fit(image.Pt(columns, rows-2))
	return l
}

func shown(l *Layout) (panes []Pane) {
	for _, slot := range l.Slots() {
		panes = append(panes, slot.Shown)
	}
	return panes
}

func TestEachSizeHasItsPlan(t *testing.T) {
	for size, want := range map[image.Point][]Pane{
		{80, 24}:  {Code},
		{200, 15}: {Code},
		{132, 24}: {Run, Code},
		{120, 35}: {Run, Console, Code},
		{200, 50}: {Run, Console, Code, Map},
		{240, 70}: {Run, Code, Console, Map},
	} {
		if got := shown(fitted(size.X, size.Y)); !slices.Equal(got, want) {
			t.Errorf("%v shows %v, want %v", size, got, want)
		}
	}
	if game := fitted(240, 70).SlotOf(Run).Body().Size(); game.X != 128 || game.Y <= 64 {
		t.Errorf("the game has %v, want 128x64 and a meter", game)
	}
}

func TestAWidePictureGetsAWiderColumn(t *testing.T) {
	for size, want := range map[image.Point]image.Point{{120, 33}: {58, 18}, {200, 53}: {120, 36}} {
		l := New(image.Pt(240, 136))
		l.Fit(size)
		if got := l.SlotOf(Run).Area.Size(); got != want {
			t.Errorf("in %v the game has %v, want %v", size, got, want)
		}
	}
}

func TestArrangementOutlastsResizingAndZooming(t *testing.T) {
	l := fitted(120, 35)
	l.Swap(Code, Run)
	divider, _ := l.DividerAt(image.Pt(l.SlotOf(Code).Area.Max.X, 3))
	l.Drag(divider, image.Pt(70, 3))
	l.Nudge(image.Pt(2, -5))
	l.ToggleZoom()
	if got := shown(l); !slices.Equal(got, []Pane{Code}) {
		t.Errorf("zoomed, it shows %v", got)
	}
	l.ToggleZoom()
	l.Fit(image.Pt(121, 33))
	if got, want := l.SlotOf(Code).Area, image.Rect(0, 0, 72, 21); got != want {
		t.Errorf("the code is at %v, want %v", got, want)
	}
	l.Reset()
	if got, want := fmt.Sprint(l.Slots()), fmt.Sprint(fitted(121, 35).Slots()); got != want {
		t.Errorf("reset to %s, want %s", got, want)
	}
}

func TestMovingTabs(t *testing.T) {
	l := fitted(120, 35)
	l.Move(Map, Console)
	if got := l.SlotOf(Map).Tabs; !slices.Equal(got, []Pane{Map, Console}) {
		t.Errorf("the map is among %v", got)
	}
	l.Move(Run, Code)
	if got := shown(l); !slices.Equal(got, []Pane{Code, Map, Run}) {
		t.Errorf("moving a lone pane shows %v, want it swapped", got)
	}
}

func TestSlotsAlwaysTileTheWindow(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(0, 300).Draw(t, "x"), rapid.IntRange(0, 90).Draw(t, "y"))
	})
	pane := rapid.SampledFrom([]Pane{Code, Sprites, Map, Sound, Run, Console})
	rapid.Check(t, func(t *rapid.T) {
		l := New(rapid.SampledFrom([]image.Point{{128, 128}, {240, 136}, {320, 180}}).Draw(t, "picture"))
		var grabbed Divider
		t.Repeat(map[string]func(*rapid.T){
			"fit":   func(t *rapid.T) { l.Fit(point.Draw(t, "size")) },
			"swap":  func(t *rapid.T) { l.Swap(pane.Draw(t, "a"), pane.Draw(t, "b")) },
			"move":  func(t *rapid.T) { l.Move(pane.Draw(t, "a"), pane.Draw(t, "b")) },
			"next":  func(*rapid.T) { l.Focus(l.Next()) },
			"zoom":  func(*rapid.T) { l.ToggleZoom() },
			"grab":  func(*rapid.T) { grabbed, _ = l.DividerAt(l.SlotOf(l.Focused()).Area.Max.Sub(image.Pt(0, 1))) },
			"drag":  func(t *rapid.T) { l.Drag(grabbed, point.Draw(t, "to")) },
			"nudge": func(t *rapid.T) { l.Nudge(point.Draw(t, "by").Sub(image.Pt(150, 45))) },
			"": func(t *rapid.T) {
				var tabs []Pane
				cells := 0
				for _, slot := range l.Slots() {
					size := slot.Area.Size()
					if l.Split() && (size.X < minWidth || size.Y < minHeight) {
						t.Fatalf("%v is too small", slot)
					}
					if slot.Area.Min.X > 0 {
						size.X++
					}
					tabs, cells = append(tabs, slot.Tabs...), cells+size.X*size.Y
				}
				slices.Sort(tabs)
				if cells != l.size.X*l.size.Y || len(tabs) != int(Panes) || len(slices.Compact(tabs)) != int(Panes) ||
					!slices.Contains(shown(l), l.Focused()) {
					t.Fatalf("%v has %v", l.size, l.Slots())
				}
			},
		})
	})
}
