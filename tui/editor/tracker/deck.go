package tracker

import (
	"fmt"
	"math"
	"time"

	"tty8/carts"
	"tty8/tui/editor/pane"
)

const auditionTime = time.Second / 5

// A program is the kind of thing being played.
type program int

const (
	silence program = iota
	oneNote
	oneSound
	theMusic
)

// A deck starts and stops sound from the editor's goroutine. A [playbackWorker] runs the cart.
type deck struct {
	env      pane.Env
	cues     chan cue // holds the latest; nil until something is first played
	cue      cue
	revision int // of the assets in the request

	program  program
	sound    int // for oneSound
	position position
	noDevice bool
}

func newDeck(env pane.Env) *deck {
	d := &deck{env: env}
	env.AfterChange(d.followEdits)
	return d
}

// playing is false for a note that is only being previewed.
func (d *deck) playing() bool { return d.program == oneSound || d.program == theMusic }

func (d *deck) playSound(number, firstNote int) {
	d.sound = number
	d.start(oneSound, d.cart(fmt.Sprintf(d.env.Doc.Machine().Tracker.PlaySound, number, firstNote)))
}

func (d *deck) playMusic(pattern int) {
	d.start(theMusic, d.cart(fmt.Sprintf(d.env.Doc.Machine().Tracker.PlayMusic, pattern)))
}

// audition plays a note of a sound briefly, unless that would interrupt something.
func (d *deck) audition(number int, note carts.Note) {
	if d.playing() || note.Volume == 0 {
		return
	}
	tracker := d.env.Doc.Machine().Tracker
	speed := clamp(int(auditionTime/tracker.SpeedUnit), 1, math.MaxUint8)
	cart := d.cart(fmt.Sprintf(tracker.PlaySound, number, 0))
	cart.Apply(carts.Patch{Sounds: map[int]carts.Sound{number: {Speed: uint8(speed), Notes: []carts.Note{note}}}})
	d.start(oneNote, cart)
}

func (d *deck) stop() {
	if d.program != silence {
		d.start(silence, nil)
	}
}

// cart returns the document's assets with other code.
func (d *deck) cart(code string) *carts.Cart {
	cart := d.env.Doc.Assets().Clone()
	cart.Code = code
	return cart
}

func (d *deck) start(p program, cart *carts.Cart) {
	d.program, d.position = p, nowhere()
	d.send(cue{take: d.cue.take + 1, cart: cart})
}

func (d *deck) followEdits() {
	if d.playing() && d.revision != d.env.Doc.AssetRevision() {
		d.send(cue{take: d.cue.take, cart: d.cart(d.cue.cart.Code)})
	}
}

// send never blocks: it replaces a request that the worker has not yet received.
func (d *deck) send(c cue) {
	if d.cues == nil {
		d.cues = make(chan cue, 1)
		p := &performer{
			cues: d.cues, runner: d.env.NewRunner(), speaker: d.env.NewSound(),
			locate: d.env.Doc.Machine().Tracker.Position,
			tell:   func(r report) { d.env.Post(func() { d.hear(r) }) },
		}
		d.env.Go(p.run)
	}
	d.cue, d.revision = c, d.env.Doc.AssetRevision()
	select {
	case <-d.cues:
	default:
	}
	d.cues <- c
}

func (d *deck) hear(r report) {
	if r.noDevice && !d.noDevice {
		d.env.Say("There is no sound device, so this plays in silence")
	}
	d.noDevice = r.noDevice
	if r.take != d.cue.take {
		return
	}
	d.position = r.position
	if r.position == nowhere() {
		d.program = silence
	}
	if r.err != nil {
		d.env.Warn(fmt.Errorf("cannot play: %w", r.err))
	}
}

// playheads returns the note of a sound that each channel has reached, or none.
func (d *deck) playheads(sound int) [carts.Channels]int {
	notes := nowhere().notes
	switch d.program {
	case oneSound:
		if sound == d.sound {
			return d.position.notes
		}
	case theMusic:
		for channel, track := range d.env.Doc.Assets().Pattern(d.position.pattern).Tracks {
			if track == carts.TrackOf(sound) {
				notes[channel] = d.position.notes[channel]
			}
		}
	}
	return notes
}

// pattern returns the pattern that is playing, or none.
func (d *deck) pattern() int {
	if d.program != theMusic {
		return none
	}
	return d.position.pattern
}

// A follower keeps the playhead in view from when playing begins until the cursor is moved.
type follower struct{ take, cursor int }

// row returns the row to keep in view.
func (f *follower) row(d *deck, cursor, playhead int) int {
	if f.take != d.cue.take {
		*f = follower{d.cue.take, cursor}
	}
	if f.cursor != cursor {
		f.cursor = none
	}
	if f.cursor == none || playhead == none {
		return cursor
	}
	return playhead
}
