package player

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tty8/console"
)

func TestTheLogShowsOnlyOnAMachineThatAsks(t *testing.T) {
	for machine, shown := range map[string]bool{"naucto": true, "o8": false} {
		r := &rig{machineName: machine, script: func(tick int, out *console.Output) error {
			if tick <= 3 {
				out.Log = []string{fmt.Sprint("line ", tick, "\x1b")}
			}
			return nil
		}}
		r.play(t, func() {
			r.after(time.Second)
			text := r.text(120, 35)
			if strings.Contains(text, `Output │ line 2\x1b`) != shown || strings.Contains(text, "line 3") != shown || strings.Contains(text, "line 1") {
				t.Errorf("%s shows:\n%s", machine, text)
			}
			r.draw(3, 1)
		})
	}
}

func TestACartThatReadsTheKeyboardGetsEnter(t *testing.T) {
	r := &rig{script: func(_ int, out *console.Output) error {
		out.Devices = console.KeyboardDevice
		return nil
	}}
	r.play(t, func() {
		r.after(time.Second)
		r.shows(120, 35, "Esc menu")
		r.press("\r")
		if keys := r.after(50 * time.Millisecond).input.Keys; !slices.Equal(keys, []string{"Enter"}) {
			t.Errorf("the cart has the keys %q", keys)
		}
		r.press("\x1b")
		r.shows(120, 35, "Resume")
	})
}
