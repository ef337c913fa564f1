package lua

import (
	"testing"
	"time"
)

func TestWaitingForAProcessorIsNotHeldAgainstAProgram(t *testing.T) {
	for share, want := range map[float64]time.Duration{1: 4, 0.5: 8, 0.1: 10} {
		w := newWatchdog(Limits{Time: 4 * time.Second})
		w.cpu = func() time.Duration { return time.Minute + time.Duration(share*float64(w.spent)) }
		for !w.overTimeLimit() {
			w.spent += time.Millisecond
		}
		if got := w.spent.Round(time.Second); got != want*time.Second {
			t.Errorf("with %v of a processor it was stopped after %v", share, got)
		}
	}
}
