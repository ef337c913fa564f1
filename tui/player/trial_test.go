package player

import (
	"strings"
	"testing"
	"time"

	"tty8/tui/video"
)

func TestAnUnknownModeIsKeptOnlyIfConfirmed(t *testing.T) {
	const question = "Can you see this"
	for answer, want := range map[string]video.Mode{"y": video.Octants, "n": video.Blocks, "": video.Blocks} {
		r := &rig{}
		r.play(t, func() {
			r.cycleDisplay()
			r.cycleDisplay()
			r.shows(80, 24, question)
			r.press(answer)
			r.after(trialTime + time.Second)
			asks := strings.Contains(r.text(80, 24), question)
			if shown, kept := r.stage.display.Mode, r.config.Settings.Display; asks || shown != want || kept != want {
				t.Errorf("after %q: shows %v, remembers %v, still asks: %t", answer, shown, kept, asks)
			}
		})
	}
}
