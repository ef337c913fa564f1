package room

import (
	"errors"
	"slices"
	"testing"
	"time"

	"tty8/console"
)

type pads = [console.Players]console.Buttons

func TestGuestsTakeTheNextPadAndGiveItBack(t *testing.T) {
	withRoom(t, holding(console.Left, console.X), func(r *fixture) {
		want := func(want pads) {
			t.Helper()
			if _, input := r.after(tickTime); input.Pads != want {
				t.Errorf("the pads hold %q, want %q", input.Pads, want)
			}
		}
		want(pads{console.Left, console.X}) // two at one keyboard
		bob := r.join(asPlayer, holding(console.Right, console.Y).as("bob"))
		r.join(asPlayer, holding(console.Up).as("cat"))
		r.join(asPlayer, holding(console.Down).as(""))
		want(pads{console.Left, console.Right, console.Up, console.Down})
		if _, err := r.host.Room.Admit(holding().as("eve"), asPlayer); !errors.Is(err, ErrFull) {
			t.Errorf("a fifth player gets %v", err)
		}

		bob.Leave()
		want(pads{console.Left, console.X, console.Up, console.Down})
		r.join(asPlayer, holding(console.A).as("eve"))
		bob.Leave() // again, which must not cost eve her seat
		want(pads{console.Left, console.A, console.Up, console.Down})
		if got := r.host.Room.State().Players; got != [...]string{"ann", "eve", "cat", "guest"} {
			t.Errorf("the players are %q", got)
		}
	})
}

func TestPlayersShareTheKeyboardButNotTheMouse(t *testing.T) {
	host := &fakePerson{holds: console.Input{Keys: []string{"w"}, Mouse: console.Mouse{X: 1}}}
	withRoom(t, host, func(r *fixture) {
		r.join(asPlayer, (&fakePerson{holds: console.Input{Keys: []string{"a", "w"}, Mouse: console.Mouse{X: 2}}}).as("bob"))
		if _, input := r.after(tickTime); !slices.Equal(input.Keys, []string{"a", "w"}) || input.Mouse.X != 1 {
			t.Errorf("the input is %+v", input)
		}
	})
}

func TestWatchersOnlyWatch(t *testing.T) {
	withRoom(t, holding(), func(r *fixture) {
		eager := holding(console.A)
		eager.holds.Keys = []string{"r"}
		bob := r.join(asWatcher, eager.as("bob"))
		cat := r.join(asWatcher, eager.as("cat"))
		if _, input := r.after(tickTime); input.Pads != (pads{}) || len(input.Keys) > 0 {
			t.Errorf("the input is %+v", input)
		}
		if s := r.host.Room.State(); s.Watchers != 2 || s.Players[1] != "" {
			t.Errorf("the state is %+v", s)
		}
		if got := r.frames(bob, cat); !slices.Equal(got, []int{60, 60}) {
			t.Errorf("they see %d frames", got)
		}
	})
}

func TestAGuestWhoTakesNoFramesHoldsUpNobody(t *testing.T) {
	withRoom(t, holding(), func(r *fixture) {
		r.join(asPlayer, holding().as("bob"))
		if got := r.frames(r.host); got[0] != 60 {
			t.Errorf("the host sees %d frames", got)
		}
	})
}

func TestTheRoomEndsWithItsHostEvenInMidTick(t *testing.T) {
	withRoom(t, holding(), func(r *fixture) {
		guest := r.join(asPlayer, holding().as("bob"))
		r.cart.with(func() { r.cart.delay = time.Hour })
		r.after(time.Second)
		<-guest.Changed()
		r.host.Leave()
		if len(guest.Changed()) == 0 || !guest.Room.State().Closed {
			t.Error("the guest is not told")
		}
		if _, err := r.host.Room.Admit(holding().as("cat"), asWatcher); !errors.Is(err, ErrNoRoom) {
			t.Errorf("a latecomer gets %v", err)
		}
		select {
		case <-r.cart.ended:
		default:
			t.Error("the cart runs on")
		}
	})
}

func TestSoundIsMadeOnlyForThoseWhoHearIt(t *testing.T) {
	withRoom(t, &fakePerson{deaf: true}, func(r *fixture) {
		unheard := func() (unheard bool) {
			r.after(time.Second)
			r.cart.with(func() { unheard = r.cart.unheard })
			return unheard
		}
		if !unheard() {
			t.Error("there is sound for nobody")
		}
		listener := holding()
		seat := r.join(asWatcher, listener.as("bob"))
		if unheard() || listener.heard != console.SampleRate {
			t.Errorf("the listener heard %d samples", listener.heard)
		}
		seat.SetMuted(true)
		if !unheard() || listener.heard != console.SampleRate {
			t.Error("the sound goes on when it is off")
		}
	})
}

func TestABusyServerDropsImagesAndThenCells(t *testing.T) {
	withRoom(t, holding(), func(r *fixture) {
		images := r.join(asWatcher, holding().as("bob"))
		images.SetImages(true)
		busyFor := func(d time.Duration) []int {
			r.cart.with(func() { r.cart.delay = tickTime * 3 / 2 })
			r.after(d)
			r.cart.with(func() { r.cart.delay = 0 })
			r.after(100 * time.Millisecond)
			return r.frames(r.host, images)
		}
		if got := busyFor(loadPeriod * 3 / 4); got[0] < 58 || got[1] > 40 {
			t.Errorf("after a short spell, cells and images have %d frames", got)
		}
		if got := busyFor(2 * time.Second); got[0] > 15 || got[1] > 5 || got[1] == 0 {
			t.Errorf("after a long spell, cells and images have %d frames", got)
		}
		if ticks, _ := r.after(10 * time.Second); ticks < 599 || ticks > 601 { // It may begin in the middle of a pair.
			t.Errorf("%d ticks in ten seconds", ticks)
		}
		if got := r.frames(r.host, images); !slices.Equal(got, []int{60, 60}) {
			t.Errorf("once it is calm they have %d frames", got)
		}
	})
}

func TestACartThatIsSlowByItselfIsNotTakenForLoad(t *testing.T) {
	withRoom(t, holding(), func(r *fixture) {
		r.cart.with(func() { r.cart.delay, r.cart.cpu = 2*tickTime, 2*tickTime })
		r.after(2 * time.Second)
		if got := r.frames(r.host); got[0] != 30 {
			t.Errorf("%d frames of 30 ticks", got)
		}
	})
}
