package widget

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestPointerDispatches(t *testing.T) {
	const left, right, none = tcell.ButtonPrimary, tcell.ButtonSecondary, tcell.ButtonNone
	at := func(x int, buttons tcell.ButtonMask) *tcell.EventMouse { return tcell.NewEventMouse(x, 0, buttons, 0) }
	type events = []*tcell.EventMouse
	for name, test := range map[string]struct {
		rightAsLeft bool
		events      events
		want        string
	}{
		"topmost, once":          {false, events{at(1, left), at(1, left), at(1, none)}, "click"},
		"drag leaves the area":   {false, events{at(5, left), at(30, left), at(30, none)}, "press5 drag30 release"},
		"release elsewhere":      {false, events{at(5, left), at(6, none)}, "press5 drag6 release"},
		"drag from outside":      {false, events{at(30, left), at(5, left), at(5, none)}, ""},
		"wheel passes a button":  {false, events{at(1, tcell.WheelUp), at(1, tcell.WheelLeft)}, "wheel-1"},
		"right button":           {false, events{at(5, right), at(5, none)}, "right5"},
		"right button as left":   {true, events{at(5, right), at(5, none)}, "press5 release"},
		"modifier pans sideways": {false, events{at(15, tcell.WheelDown), tcell.NewEventMouse(15, 0, tcell.WheelDown, tcell.ModAlt)}, "(0,1) (1,0)"},
	} {
		var got []string
		log := func(words ...any) { got = append(got, fmt.Sprint(words...)) }
		logX := func(what string) func(image.Point) { return func(at image.Point) { log(what, at.X) } }
		p := Pointer{RightAsLeft: test.rightAsLeft}
		p.Add(Target{
			Area: image.Rect(0, 0, 10, 1), Press: logX("press"), Drag: logX("drag"), Right: logX("right"),
			Release: func() { log("release") }, Wheel: func(down int) { log("wheel", down) },
		})
		p.Add(Target{Area: image.Rect(10, 0, 20, 1), Pan: func(by image.Point) { log(by) }})
		p.Click(image.Rect(0, 0, 3, 1), func() { log("click") })
		for _, event := range test.events {
			p.Handle(event)
		}
		if got := strings.Join(got, " "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
