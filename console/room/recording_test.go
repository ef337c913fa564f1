package room

import (
	"testing"
	"time"

	"tty8/console"
)

func TestARoomRecordsEveryPadSinceTheLastStart(t *testing.T) {
	withRoom(t, holding(console.Left), func(r *fixture) {
		r.after(time.Second)
		r.join(asPlayer, holding(console.A).as("bob"))
		r.after(time.Second)
		run := r.host.Room.Recording()
		r.after(time.Second)
		first, last := run.Input(0).Pads, run.Input(run.Ticks-1).Pads
		if run.Ticks/console.TickRate != 2 || first[0] != console.Left || first[1] != 0 || last[1] != console.A {
			t.Errorf("%d ticks, from %v to %v", run.Ticks, first, last)
		}
		r.host.Room.Restart()
		r.after(time.Second / 2)
		if ticks := r.host.Room.Recording().Ticks; ticks > console.TickRate {
			t.Errorf("%d ticks since the restart", ticks)
		}
	})
}
