package tracker

import (
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tty8/console"
	"tty8/tui/editor/panetest"
)

// An fakeSpeaker counts ticks of sound, and those that are not silent.
type fakeSpeaker struct{ ticks, loud atomic.Int32 }

func (e *fakeSpeaker) DeviceMissing() bool { return false }

func (e *fakeSpeaker) Play(samples []console.Sample) {
	e.ticks.Add(1)
	if slices.ContainsFunc(samples, func(s console.Sample) bool { return s != samples[0] }) {
		e.loud.Add(1)
	}
}

// listen returns the counts over a time.
func (e *fakeSpeaker) listen(d time.Duration) (ticks, loud int32) {
	e.ticks.Store(0)
	e.loud.Store(0)
	time.Sleep(d)
	synctest.Wait()
	return e.ticks.Load(), e.loud.Load()
}

func withSpeaker(t *testing.T, sounds, music string, test func(*testing.T, *panetest.Harness, *fakeSpeaker)) {
	synctest.Test(t, func(t *testing.T) {
		r, e := panetest.New(t, cartWith(t, sounds, music), 80, 21), &fakeSpeaker{}
		r.Env.NewSound = func() console.SoundSink { return e }
		r.Pane = New(r.Env)
		test(t, r, e)
	})
}

func TestASoundPlaysFromTheCursorAndThenNothingRuns(t *testing.T) {
	withSpeaker(t, "0: speed=30 c4 d4 e4", "", func(t *testing.T, r *panetest.Harness, e *fakeSpeaker) {
		r.Press("Down", "Space")
		r.Expect("stop ■")
		if _, loud := e.listen(2 * time.Second); loud < 58 || loud > 62 {
			t.Errorf("two notes of 30 ticks sounded for %d", loud)
		}
		r.Expect("play ▸")
		if ticks, _ := e.listen(time.Second); ticks != 0 {
			t.Errorf("%d ticks ran in silence", ticks)
		}
	})
}

func TestATypedNoteIsHeard(t *testing.T) {
	withSpeaker(t, "", "", func(t *testing.T, r *panetest.Harness, e *fakeSpeaker) {
		r.Press("z")
		if _, loud := e.listen(time.Second); loud < 10 || loud > 14 {
			t.Errorf("it sounded for %d ticks", loud)
		}
	})
}

func TestMusicIsEditedAsItPlays(t *testing.T) {
	withSpeaker(t, "0: speed=30 c4\n1: speed=30 e4", "0: 0 . . .\n1: 1 . . . begin repeat", func(t *testing.T, r *panetest.Harness, e *fakeSpeaker) {
		r.Press("Tab", "Space")
		e.listen(time.Second)
		r.Expect("E-4") // the score follows
		r.Press("Down", "Enter", "Delete")
		e.listen(time.Second)
		if ticks, loud := e.listen(time.Second); ticks == 0 || loud != 0 {
			t.Errorf("with its note erased, %d of %d ticks sounded", loud, ticks)
		}
		r.Press("Esc")
		e.listen(time.Second)
		if ticks, _ := e.listen(time.Second); ticks != 0 {
			t.Errorf("%d ticks ran after Esc", ticks)
		}
	})
}

func TestPlayingNothingSaysWhatToDo(t *testing.T) {
	r := open(t, "", "")
	r.Press("Space")
	r.Expect("type some notes")
	r.Press("Tab", "Space")
	r.Expect("has no notes")
}

type noDevice struct{ fakeSpeaker }

func (*noDevice) DeviceMissing() bool { return true }

func TestWithNoDeviceThePaneSaysWhyItIsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, e := panetest.New(t, cartWith(t, "0: c4", ""), 71, 32), &noDevice{}
		r.Env.NewSound = func() console.SoundSink { return e }
		r.Pane = New(r.Env)
		r.Press("Space")
		e.listen(time.Second)
		r.Expect("There is no sound device", "V volume 7", "length 1  no sound device")
		r.Press("Tab")
		r.Expect("s stop  silent")
	})
}
