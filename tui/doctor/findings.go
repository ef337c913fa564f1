package doctor

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/widget"
)

// A finding is one line of the report.
type finding struct {
	topic, verdict string
	color          tcell.Color
}

func plain(topic, verdict string) finding { return finding{topic, verdict, widget.Text} }

// judged picks the verdict for having something, or warns of lacking it.
func judged(topic string, has bool, yes, no string) finding {
	if has {
		return plain(topic, yes)
	}
	return finding{topic, no, widget.Warning}
}

// either names whichever of two things there are.
func either(topic string, hasFirst bool, first string, hasSecond bool, second string) finding {
	switch {
	case hasFirst && hasSecond:
		return plain(topic, first+", "+second)
	case hasFirst:
		return plain(topic, first)
	}
	return judged(topic, hasSecond, second, "none")
}

func (d *Doctor) examine(window image.Point) []finding {
	c, stage := d.terminal.Capabilities(), d.Stage()
	link := "local"
	if c.Remote {
		link = "SSH"
	}
	if d.terminal.Slow() {
		link += ", slow"
	}
	timing, device := stage.Timing(), d.device()
	return []finding{
		plain("Name", cmp.Or(strings.TrimSpace(c.Name+" "+c.Version), "not given")),
		plain("Window", fmt.Sprintf("%dx%d cells", window.X, window.Y)),
		judged("Cell", c.CellPixels.X > 0, fmt.Sprintf("%dx%d pixels", c.CellPixels.X, c.CellPixels.Y), "size unknown"),
		judged("Colours", c.TrueColor, "truecolor", "256"),
		either("Images", c.KittyImages, "kitty", c.Sixel, "sixel"),
		either("Fine glyphs", c.Octants, "octants", c.Sextants, "sextants"),
		plain("Picture", stage.Shown().String()),
		judged("Key releases", c.KeyReleases, "reported", "none: keys are guessed"),
		judged("Key repeat", timing.Delay > 0 || c.KeyReleases, describeRepeat(timing.Delay, timing.Interval), "hold a key to measure"),
		plain("Link", link),
		judged("Round trip", c.Acknowledges, fmt.Sprintf("%d ms", d.terminal.RoundTrip().Milliseconds()), "no answer: not paced"),
		judged("Sound", device != "", device, "no device"),
	}
}

func describeRepeat(delay, interval time.Duration) string {
	if delay == 0 {
		return "not needed"
	}
	return fmt.Sprintf("%d ms, then %d ms", delay.Milliseconds(), interval.Milliseconds())
}
