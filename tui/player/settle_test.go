package player

import (
	"testing"
	"time"

	"tty8/console"
)

func TestAPictureThatStopsIsDrawnAgainForAMoment(t *testing.T) {
	r := &rig{script: func(tick int, out *console.Output) error {
		out.Frame.Pixels[0] = byte(min(tick/57, 1))
		return nil
	}}
	r.play(t, func() {
		r.after(time.Second)
		<-r.Changed()
		for second, want := range []bool{true, false} {
			r.after(time.Second)
			changed := len(r.Changed()) > 0
			if changed != want {
				t.Errorf("second %d: changed is %t", second, changed)
			}
			if changed {
				<-r.Changed()
			}
		}
	})
}
