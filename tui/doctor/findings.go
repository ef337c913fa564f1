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

// feature returns yes if the terminal has a feature, and otherwise no as a warning.
func feature(topic string, has bool, yes, no string) finding {
	if has {
		return plain(topic, yes)
	}
	return finding{topic, no, widget.Warning}
}

// eitherFeature names those of two features that the terminal has.
func eitherFeature(topic string, hasFirst bool, first string, hasSecond bool, second string) finding {
	switch {
	case hasFirst && hasSecond:
		return plain(topic, first+", "+second)
	case hasFirst:
		return plain(topic, first)
	}
	return feature(topic, hasSecond, second, "none")
}

func (d *Doctor) collectFindings(window image.Point) []finding {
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
		feature("Cell", c.CellPixels.X > 0, fmt.Sprintf("%dx%d pixels", c.CellPixels.X, c.CellPixels.Y), "size unknown"),
		feature("Colours", c.TrueColor, "truecolor", "256"),
		eitherFeature("Images", c.KittyImages, "kitty", c.Sixel, "sixel"),
		eitherFeature("Fine glyphs", c.Octants, "octants", c.Sextants, "sextants"),
		plain("Picture", stage.Shown().String()),
		feature("Key releases", c.KeyReleases, "reported", "none: keys are guessed"),
		feature("Key repeat", timing.Delay > 0 || c.KeyReleases, describeRepeat(timing.Delay, timing.Interval), "hold a key to measure"),
		plain("Link", link),
		feature("Round trip", c.Acknowledges, fmt.Sprintf("%d ms", d.terminal.RoundTrip().Milliseconds()), "no answer: not paced"),
		feature("Sound", device != "", device, "no device"),
	}
}

func describeRepeat(delay, interval time.Duration) string {
	if delay == 0 {
		return "not needed"
	}
	return fmt.Sprintf("%d ms, then %d ms", delay.Milliseconds(), interval.Milliseconds())
}
