package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tty8/console"
	"tty8/console/notify"
)

// Errors of entering a room.
var (
	ErrNoRoom = errors.New("that game has ended")
	ErrFull   = errors.New("that game has four players already, but the same code lets you watch")
)

// A Person is the name, input and sound output of someone in a room. Their functions are called as the cart ticks, and
// must not block.
type Person struct {
	Name  string                              // as the others see it
	Input func(console.Devices) console.Input // what they hold now, as if they played alone
	Sound console.SoundSink

	// These may be left out.
	ID      string      // recognises them on another connection
	Stalled func() bool // reports whether their link has stopped working
}

// A Seat is one person's place in a room.
type Seat struct {
	Room *Room
	Lost context.Context // ends when the seat is no longer this connection's

	lose    context.CancelCauseFunc
	person  Person
	pad     int // or noPad
	changed chan struct{}

	// These are guarded by the room's lock.
	muted, noDevice bool
	images          bool      // the person is sent images, not cells
	delayedTicks    int       // ticks since the picture changed, while frames are skipped
	hasFrame        bool      // there is a frame to take
	heldSince       time.Time // zero unless the person is cut off
}

const noPad = -1

// addSeat needs the lock, except on a room that is still being built.
func (r *Room) addSeat(person Person, pad int) *Seat {
	s := r.newSeat(person, pad)
	r.seats = append(r.seats, s)
	r.countSeats()
	return s
}

// Admit gives a person who wishes to play the seat that they were cut off from, or else the first free pad.
func (r *Room) Admit(person Person, plays bool) (seat *Seat, err error) {
	r.update(func(s *State) {
		own := r.absentSeat(person.ID)
		switch free := slices.Index(s.Players[:], ""); {
		case s.Closed:
			err = ErrNoRoom
		case !plays:
			seat = r.addSeat(person, noPad)
		case own != nil:
			seat = own.takeOver(person)
		case free < 0:
			err = ErrFull
		default:
			seat = r.addSeat(person, free)
		}
	})
	return seat, err
}

func (r *Room) countSeats() {
	r.state.Players, r.state.Away, r.state.Watchers = [console.Players]string{}, [console.Players]bool{}, 0
	for _, s := range r.seats {
		if s.pad == noPad {
			r.state.Watchers++
		} else {
			r.state.Players[s.pad], r.state.Away[s.pad] = cmp.Or(s.person.Name, "guest"), s.absent()
		}
	}
}

// input merges every player's input. A guest has one pad and shares the keyboard. The rest is the
// host's: the mouse, and the free pads, for a friend at the same terminal.
func (r *Room) input() console.Input {
	r.mu.Lock()
	defer r.mu.Unlock()
	var all console.Input
	for _, s := range r.seats {
		switch {
		case s.IsHost():
			all = s.person.Input(r.state.Devices)
		case s.pad != noPad:
			own := s.person.Input(r.state.Devices)
			all.Pads[s.pad] = own.Pads[0]
			all.Keys = append(all.Keys, own.Keys...)
		}
	}
	slices.Sort(all.Keys)
	all.Keys = slices.Compact(all.Keys)
	return all
}

// IsHost reports whether the room is this person's.
func (s *Seat) IsHost() bool { return s.pad == 0 }

// Pad returns the number of this person's pad, from 0, unless they only watch.
func (s *Seat) Pad() (pad int, plays bool) { return s.pad, s.pad != noPad }

// Rename changes the name that the others see.
func (s *Seat) Rename(name string) {
	s.Room.update(func(*State) {
		s.person.Name = name
		s.Room.countSeats()
	})
}

// Changed is signalled when there is something new to show.
func (s *Seat) Changed() <-chan struct{} { return s.changed }

// Redraw signals Changed.
func (s *Seat) Redraw() { notify.Send(s.changed) }

// TakeFrame makes frame a copy of the newest, unless it has been taken or is being skipped.
func (s *Seat) TakeFrame(frame *console.Frame) {
	s.Room.mu.Lock()
	defer s.Room.mu.Unlock()
	if s.hasFrame {
		frame.CopyFrom(&s.Room.frame)
		s.hasFrame = false
	}
}

// SetImages says whether this person is sent frames as images, which a busy server skips first.
func (s *Seat) SetImages(images bool) {
	s.Room.mu.Lock()
	defer s.Room.mu.Unlock()
	s.images = images
}

// offerFrameIfDue counts some ticks, and offers a frame if the picture has waited for long enough.
func (s *Seat) offerFrameIfDue(moved bool, ticks int, intervals frameIntervals) {
	if !moved && s.delayedTicks == 0 {
		return
	}
	interval := max(intervals.cells, 1)
	if s.images {
		interval = max(intervals.images, 1)
	}
	s.delayedTicks += ticks
	if waited := s.delayedTicks; waited >= interval {
		s.offerFrame()
		s.delayedTicks = waited % interval // so that pairs of ticks keep an odd interval on average
	}
}

func (s *Seat) offerFrame() {
	s.hasFrame, s.delayedTicks = true, 0
	notify.Send(s.changed)
}

// Leave frees the seat and releases its buttons. When the host leaves, the room closes and its journal is
// discarded. A seat that is lost already is left alone.
func (s *Seat) Leave() {
	if s.Lost.Err() != nil {
		return
	}
	if s.IsHost() {
		s.Room.close(quit)
		return
	}
	s.Room.update(func(*State) {
		s.Room.seats = slices.DeleteFunc(s.Room.seats, func(other *Seat) bool { return other == s })
		s.Room.countSeats()
	})
	s.Room.checkSeats()
}

// Unseat frees any seat but the host's that the person with an ID has, or that is held for them.
func (r *Room) Unseat(id string, cause error) {
	r.update(func(*State) {
		r.seats = slices.DeleteFunc(r.seats, func(s *Seat) bool {
			theirs := s.person.ID == id && !s.IsHost()
			if theirs {
				s.lose(cause)
			}
			return theirs
		})
		r.countSeats()
	})
	r.checkSeats()
}

// SetMuted turns this person's sound off or on.
func (s *Seat) SetMuted(muted bool) {
	s.Room.mu.Lock()
	defer s.Room.mu.Unlock()
	s.muted = muted
}

// SoundState reports whether this person's sound is off, and whether they have no audio device.
func (s *Seat) SoundState() (muted, noDevice bool) {
	s.Room.mu.Lock()
	defer s.Room.mu.Unlock()
	return s.muted, s.noDevice
}

// heard reports whether anyone would hear the next tick.
func (r *Room) heard() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.seats, func(s *Seat) bool { return !s.muted && !s.noDevice })
}

func (s *Seat) play(samples []console.Sample) {
	if s.muted {
		return
	}
	if len(samples) > 0 {
		s.person.Sound.Play(samples)
	}
	if missing := s.person.Sound.DeviceMissing(); missing != s.noDevice {
		s.noDevice = missing
		notify.Send(s.changed)
	}
}
