package tracker

import (
	"fmt"
	"math"
	"time"

	"tty8/carts"
	"tty8/tui/editor/pane"
)

const previewTime = time.Second / 5

// A program is the kind of thing being played.
type program int

const (
	silence program = iota
	oneNote
	oneSound
	allMusic
)

// A playback starts and stops sound from the editor's goroutine. A [playbackWorker] runs the cart.
type playback struct {
	env      pane.Env
	requests chan request // holds the latest; nil until something is first played
	request  request
	revision int // of the assets in the request

	program  program
	sound    int // for oneSound
	position position
	noDevice bool
}

func newPlayback(env pane.Env) *playback {
	p := &playback{env: env}
	env.AfterChange(p.followEdits)
	return p
}

// playing is false for a note that is only being previewed.
func (p *playback) playing() bool { return p.program == oneSound || p.program == allMusic }

func (p *playback) playSound(number, firstNote int) {
	p.sound = number
	p.start(oneSound, p.cart(fmt.Sprintf(p.env.Doc.Machine().Tracker.PlaySound, number, firstNote)))
}

func (p *playback) playMusic(pattern int) {
	p.start(allMusic, p.cart(fmt.Sprintf(p.env.Doc.Machine().Tracker.PlayMusic, pattern)))
}

// previewNote plays a note of a sound briefly, unless that would interrupt something.
func (p *playback) previewNote(number int, note carts.Note) {
	if p.playing() || note.Volume == 0 {
		return
	}
	tracker := p.env.Doc.Machine().Tracker
	speed := clamp(int(previewTime/tracker.SpeedUnit), 1, math.MaxUint8)
	cart := p.cart(fmt.Sprintf(tracker.PlaySound, number, 0))
	cart.Apply(carts.Patch{Sounds: map[int]carts.Sound{number: {Speed: uint8(speed), Filters: cart.Sound(number).Filters, Notes: []carts.Note{note}}}})
	p.start(oneNote, cart)
}

func (p *playback) stop() {
	if p.program != silence {
		p.start(silence, nil)
	}
}

// cart returns the document's assets with other code.
func (p *playback) cart(code string) *carts.Cart {
	cart := p.env.Doc.Assets().Clone()
	cart.Code = code
	return cart
}

func (p *playback) start(kind program, cart *carts.Cart) {
	p.program, p.position = kind, noPosition()
	p.send(request{generation: p.request.generation + 1, cart: cart})
}

func (p *playback) followEdits() {
	if p.playing() && p.revision != p.env.Doc.AssetRevision() {
		p.send(request{generation: p.request.generation, cart: p.cart(p.request.cart.Code)})
	}
}

// send never blocks: it replaces a request that the worker has not yet received.
func (p *playback) send(c request) {
	if p.requests == nil {
		p.requests = make(chan request, 1)
		worker := &playbackWorker{
			requests: p.requests, runner: p.env.NewRunner(), speaker: p.env.NewSound(),
			positionExpr: p.env.Doc.Machine().Tracker.Position,
			onChange:     func(r report) { p.env.Post(func() { p.onReport(r) }) },
		}
		p.env.Go(worker.run)
	}
	p.request, p.revision = c, p.env.Doc.AssetRevision()
	select {
	case <-p.requests:
	default:
	}
	p.requests <- c
}

func (p *playback) onReport(r report) {
	if r.noDevice && !p.noDevice {
		p.env.Say("There is no sound device, so this plays in silence")
	}
	p.noDevice = r.noDevice
	if r.generation != p.request.generation {
		return
	}
	p.position = r.position
	if r.position == noPosition() {
		p.program = silence
	}
	if r.err != nil {
		p.env.Warn(fmt.Errorf("cannot play: %w", r.err))
	}
}

// playheads returns the note of a sound that each channel has reached, or none.
func (p *playback) playheads(sound int) [carts.Channels]int {
	notes := noPosition().notes
	switch p.program {
	case oneSound:
		if sound == p.sound {
			return p.position.notes
		}
	case allMusic:
		for channel, track := range p.env.Doc.Assets().Pattern(p.position.pattern).Tracks {
			if track == carts.TrackOf(sound) {
				notes[channel] = p.position.notes[channel]
			}
		}
	}
	return notes
}

// pattern returns the pattern that is playing, or none.
func (p *playback) pattern() int {
	if p.program != allMusic {
		return none
	}
	return p.position.pattern
}

// A follower keeps the playhead in view from when playing begins until the cursor is moved.
type follower struct{ generation, cursor int }

// row returns the row to keep in view.
func (f *follower) row(p *playback, cursor, playhead int) int {
	if f.generation != p.request.generation {
		*f = follower{p.request.generation, cursor}
	}
	if f.cursor != cursor {
		f.cursor = none
	}
	if f.cursor == none || playhead == none {
		return cursor
	}
	return playhead
}
