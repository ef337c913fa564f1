package mixer

import (
	"slices"
	"testing"

	"tty8/console"
)

func TestTracksLeaveTheMixWhenIdleAndReturnWhenPlayed(t *testing.T) {
	m := New()
	m.SetConnected(true)
	tick := slices.Repeat([]console.Sample{{1000, -1000}}, console.SamplesPerTick)
	block := make([]console.Sample, console.SampleRate)
	for _, track := range []*Track{m.NewTrack(), m.NewExactTrack()} {
		for range 2 {
			for range 4 {
				track.Play(tick)
			}
			if m.Idle() || len(m.Ready()) != 1 {
				t.Fatal("the mixer did not wake for a track's samples")
			}
			<-m.Ready()
			m.Mix(block)
			if got := block[3*console.SamplesPerTick]; got[0] < 999 || got[1] > -999 {
				t.Errorf("mixed %v, want %v", got, tick[0])
			}
			if !m.Idle() || m.sum.Len() != 0 {
				t.Errorf("%d tracks are still mixed a second after their last samples", m.sum.Len())
			}
		}
	}
}
