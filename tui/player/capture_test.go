package player

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"
	"time"

	"tty8/console"
	"tty8/console/media"
	"tty8/tui/keys"
)

func TestSavingAGIFWithAReboundKey(t *testing.T) {
	r := &rig{script: func(tick int, out *console.Output) error {
		out.Frame.Palettes[0][0], out.Devices = console.Color(tick/60), console.KeyboardDevice
		return nil
	}}
	r.play(t, func() {
		saved := make(chan []byte, 1)
		r.camera.Destination = media.Destination{
			Create: func(_ string, data []byte) error { saved <- data; return nil },
			Locate: func(string) string { return " here" },
		}
		r.config.Settings.Bindings, _ = keys.ParseBindings([]map[string][]string{{"gif": {"9"}}})
		r.after(12 * time.Second)
		r.press("9")
		if seen := r.after(50 * time.Millisecond); len(seen.input.Keys) > 0 {
			t.Errorf("the cart saw %q", seen.input.Keys)
		}
		r.shows(80, 24, "Saved 10 s as cart-1.gif here")
		g, err := gif.DecodeAll(bytes.NewReader(<-saved))
		if err != nil || len(g.Image) < 10 || len(g.Image) > 11 || g.Delay[5] != 100 {
			t.Errorf("%v: want a picture for each second", err)
		}
		r.after(toastTime)
		if strings.Contains(r.text(80, 24), "Saved") {
			t.Error("the news stays for ever")
		}
	})
}
