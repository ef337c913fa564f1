package tracker

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"tty8/carts"
	"tty8/console"
)

// none stands for a pattern or a note where nothing is playing.
const none = -1

// A position is how far playback has got.
type position struct {
	pattern int
	notes   [carts.Channels]int
}

func nowhere() position {
	p := position{pattern: none}
	for channel := range p.notes {
		p.notes[channel] = none
	}
	return p
}

// A cue describes all that should be playing, so only the latest matters.
type cue struct {
	take int         // a new number starts the cart over; the same one only applies its edits
	cart *carts.Cart // nil for silence; never modified
}

// A report is the state of one request's playback. Its position is noPosition once it has ended.
type report struct {
	take     int
	position position
	noDevice bool
	err      error
}

// A performer plays requests in real time, on its own goroutine.
type performer struct {
	cues    <-chan cue
	runner  console.Runner
	speaker console.SoundSink
	locate  string // the expression for the position
	tell    func(report)

	current cue
	told    report
}

func (p *performer) run(ctx context.Context) {
	defer p.runner.Close()
	var ticks <-chan time.Time // nil in silence
	for {
		var err error
		select {
		case <-ctx.Done():
			return
		case next := <-p.cues:
			err = p.follow(next)
		case <-ticks:
			err = p.tick()
		}
		if err != nil {
			p.current.cart = nil
			p.report(nowhere(), err)
		}
		if p.current.cart == nil {
			ticks = nil
		} else if ticks == nil {
			ticks = time.Tick(time.Second / console.TickRate)
		}
	}
}

func (p *performer) follow(next cue) (err error) {
	last := p.current
	switch {
	case next.take == last.take && last.cart == nil: // an edit that came after the end
		return nil
	case next.take == last.take:
		_, err = p.runner.Edit(carts.Diff(last.cart, next.cart))
	case next.cart != nil:
		_, err = p.runner.Start(console.Setup{Cart: next.cart})
	}
	p.current = next
	return err
}

// tick plays once more after the end, in which the voices die away without a click.
func (p *performer) tick() error {
	at, err := p.position()
	if err != nil {
		return err
	}
	out, err := p.runner.Tick(console.Input{})
	if err != nil {
		return err
	}
	p.speaker.Play(out.Samples)
	p.report(at, nil)
	if at == nowhere() {
		p.current.cart = nil
	}
	return nil
}

func (p *performer) position() (at position, err error) {
	out, err := p.runner.Eval(p.locate)
	if err != nil {
		return at, err
	}
	var numbers [1 + carts.Channels]int
	if len(out.Values) != len(numbers) {
		return at, fmt.Errorf("%s gave %d values, not %d", p.locate, len(out.Values), len(numbers))
	}
	for i, value := range out.Values {
		numbers[i], err = strconv.Atoi(value)
		if err != nil {
			return at, err
		}
	}
	return position{numbers[0], [carts.Channels]int(numbers[1:])}, nil
}

// report sends only changes, since each causes a redraw.
func (p *performer) report(at position, err error) {
	r := report{p.current.take, at, p.speaker.DeviceMissing(), err}
	if err != nil || r != p.told {
		p.told = r
		p.tell(r)
	}
}
