package replay

import (
	"bytes"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"time"

	"tty8/console"
)

// Encode returns a recording as the text that [ReadScript] reads.
func (s *Script) Encode() []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "# A tty8 recording: tty8 play CART --replay FILE\nformat %d\nseed %d\nticks %d\n", Version, s.Seed, s.Ticks)
	if !s.Began.IsZero() {
		fmt.Fprintln(&text, "began", s.Began.Format(time.RFC3339Nano))
	}
	for _, id := range slices.Sorted(maps.Keys(s.Saves)) {
		if len(s.Saves[id]) > 0 {
			s.writeSave(&text, id)
		}
	}
	for _, r := range s.restarts {
		fmt.Fprintf(&text, "restart %d %d\n", r.tick, r.seed)
	}
	s.writeInput(&text, console.Mouse{})
	return text.Bytes()
}

func (s *Script) writeSave(text *bytes.Buffer, id string) {
	fmt.Fprintf(text, "save %s %x\n", url.PathEscape(id), s.Saves[id])
}

// writeInput writes the lines for every control, given the mouse as it was before them.
func (s *Script) writeInput(text *bytes.Buffer, mouse console.Mouse) {
	for _, tick := range slices.Sorted(maps.Keys(s.presses)) {
		fmt.Fprintf(text, "menu %d %d %s\n", tick, s.presses[tick].Item, s.presses[tick].Button)
	}
	for _, span := range s.spans() {
		fmt.Fprintln(text, span)
	}
	for _, c := range s.changes {
		if c.input.Mouse != mouse {
			mouse = c.input.Mouse
			fmt.Fprintf(text, "mouse %d %s\n", c.tick, describeMouse(mouse))
		}
	}
}

// A span is a control held while start <= tick < end.
type span struct {
	control
	start, end int
}

func (s span) String() string {
	switch {
	case s.key != "":
		return fmt.Sprintf("key %d %d %s", s.start, s.end, url.PathEscape(s.key))
	case s.player > 0:
		return fmt.Sprintf("player %d %d %d %s", s.player+1, s.start, s.end, s.button)
	}
	return fmt.Sprintf("%d %d %s", s.start, s.end, s.button)
}

// spans returns every span, in the order in which they start.
func (s *Script) spans() []span {
	var spans []span
	open := map[control]int{} // indices in spans
	for _, c := range s.changes {
		held := controlsIn(c.input)
		for control, i := range open {
			if !slices.Contains(held, control) {
				spans[i].end = c.tick
				delete(open, control)
			}
		}
		for _, control := range held {
			if _, ok := open[control]; !ok {
				open[control] = len(spans)
				spans = append(spans, span{control, c.tick, max(s.Ticks, c.tick)})
			}
		}
	}
	return spans
}

func controlsIn(input console.Input) []control {
	var controls []control
	for player, pad := range input.Pads {
		for button := console.Buttons(1); button != 0; button <<= 1 {
			if pad&button != 0 {
				controls = append(controls, control{player: player, button: button})
			}
		}
	}
	for _, key := range input.Keys {
		controls = append(controls, control{key: key})
	}
	return controls
}

func describeMouse(m console.Mouse) string {
	if !m.Present {
		return "away"
	}
	text := fmt.Sprint(m.X, m.Y)
	if m.Left {
		text += " left"
	}
	if m.Middle {
		text += " middle"
	}
	if m.Right {
		text += " right"
	}
	if m.Wheel != 0 {
		text += fmt.Sprint(" wheel ", m.Wheel)
	}
	return text
}
