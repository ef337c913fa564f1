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

func noPosition() position {
	p := position{pattern: none}
	for channel := range p.notes {
		p.notes[channel] = none
	}
	return p
}

// A request describes all that should be playing, so only the latest matters.
type request struct {
	generation int         // a new number starts the cart over; the same one only applies its edits
	cart       *carts.Cart // nil for silence; never modified
}

// A report is the state of one request's playback. Its position is noPosition once it has ended.
type report struct {
	generation int
	position   position
	noDevice   bool
	err        error
}

// A playbackWorker plays requests in real time, on its own goroutine.
type playbackWorker struct {
	requests     <-chan request
	runner       console.Runner
	speaker      console.SoundSink
	positionExpr string // the expression for the position
	onChange     func(report)

	current    request
	lastReport report
}

func (p *playbackWorker) run(ctx context.Context) {
	defer p.runner.Close()
	var ticks <-chan time.Time // nil in silence
	for {
		var err error
		select {
		case <-ctx.Done():
			return
		case next := <-p.requests:
			err = p.apply(next)
		case <-ticks:
			err = p.tick()
		}
		if err != nil {
			p.current.cart = nil
			p.report(noPosition(), err)
		}
		if p.current.cart == nil {
			ticks = nil
		} else if ticks == nil {
			ticks = time.Tick(time.Second / console.TickRate)
		}
	}
}

func (p *playbackWorker) apply(next request) (err error) {
	last := p.current
	switch {
	case next.generation == last.generation && last.cart == nil: // an edit that came after the end
		return nil
	case next.generation == last.generation:
		_, err = p.runner.Edit(carts.Diff(last.cart, next.cart))
	case next.cart != nil:
		_, err = p.runner.Start(console.Setup{Cart: next.cart})
	}
	p.current = next
	return err
}

// tick plays once more after the end, in which the voices die away without a click.
func (p *playbackWorker) tick() error {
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
	if at == noPosition() {
		p.current.cart = nil
	}
	return nil
}

func (p *playbackWorker) position() (at position, err error) {
	out, err := p.runner.Eval(p.positionExpr)
	if err != nil {
		return at, err
	}
	var numbers [1 + carts.Channels]int
	if len(out.Values) != len(numbers) {
		return at, fmt.Errorf("%s gave %d values, not %d", p.positionExpr, len(out.Values), len(numbers))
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
func (p *playbackWorker) report(at position, err error) {
	r := report{p.current.generation, at, p.speaker.DeviceMissing(), err}
	if err != nil || r != p.lastReport {
		p.lastReport = r
		p.onChange(r)
	}
}
