package termtest

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// query matches what a program may ask a terminal.
var query = regexp.MustCompile(`\x1b\[(>?c|5n|16t|>q|\?u|=\d+u|\?\d+\$p|\?[\d;]+S)|\x1b[P_][^\x1b]*\x1b\\|\x1b\]4;[^\x1b]*\x1b\\`)

// Answers is a terminal's reply to each query that it knows.
type Answers map[string]string

// A Tty is a scripted terminal at the end of a simulated link, for use with testing/synctest.
type Tty struct {
	delay time.Duration
	rate  int

	mu       sync.Mutex
	changed  sync.Cond
	answers  Answers
	window   tcell.WindowSize
	onResize func()
	flags    string // of the kitty keyboard protocol
	stalled  bool
	draining bool
	busy     time.Time // until the link has carried all that it was given
	down, up []packet
	input    []byte
	received []Arrival
}

type packet struct {
	data string
	sent time.Time
}

// An Arrival is one write, as it reached the terminal.
type Arrival struct {
	Data string
	Age  time.Duration
}

// NewTty returns an 80x24 terminal, a round trip away over a link of so many bytes a second, or
// of no limit if that is 0. In its answers, FLAGS stands for the kitty keyboard flags last set.
func NewTty(answers Answers, roundTrip time.Duration, rate int) *Tty {
	t := &Tty{answers: answers, delay: roundTrip / 2, rate: rate, window: tcell.WindowSize{Width: 80, Height: 24}}
	t.changed.L = &t.mu
	return t
}

// Type sends input to the program, in one piece.
func (t *Tty) Type(input string) { t.update(func() { t.reply(input) }) }

// SetAnswers changes the script.
func (t *Tty) SetAnswers(answers Answers) { t.update(func() { t.answers = answers }) }

// Stall makes writes block, or lets them go on.
func (t *Tty) Stall(stalled bool) { t.update(func() { t.stalled = stalled }) }

// Resize changes the size of the window.
func (t *Tty) Resize(columns, rows int) {
	t.update(func() {
		t.window = tcell.WindowSize{Width: columns, Height: rows}
		if t.onResize != nil {
			t.onResize()
		}
	})
}

// Arrivals returns the writes that have reached the terminal since it or Output was last called.
func (t *Tty) Arrivals() (arrivals []Arrival) {
	t.update(func() { arrivals, t.received = t.received, nil })
	return arrivals
}

// Output is Arrivals as one string.
func (t *Tty) Output() string {
	var output strings.Builder
	for _, arrival := range t.Arrivals() {
		output.WriteString(arrival.Data)
	}
	return output.String()
}

// Unread returns the input that the program has left for the shell.
func (t *Tty) Unread() (input string) {
	t.update(func() { input = string(t.input) })
	return input
}

// The rest is tcell.Tty.

func (t *Tty) Start() error { t.update(func() { t.draining = false }); return nil }
func (t *Tty) Drain() error { t.update(func() { t.draining = true }); return nil }
func (t *Tty) Stop() error  { return nil }
func (t *Tty) Close() error { t.Stall(false); return nil }

func (t *Tty) NotifyResize(callback func()) { t.update(func() { t.onResize = callback }) }

func (t *Tty) WindowSize() (window tcell.WindowSize, _ error) {
	t.update(func() { window = t.window })
	return window, nil
}

func (t *Tty) Read(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for len(t.input) == 0 && !t.draining {
		t.changed.Wait()
	}
	if t.draining {
		return 0, io.EOF
	}
	n := copy(p, t.input)
	t.input = t.input[n:]
	return n, nil
}

// Write takes any amount at once, as the buffers of an SSH connection do.
func (t *Tty) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for t.stalled {
		t.changed.Wait()
	}
	now := time.Now()
	if t.busy.Before(now) {
		t.busy = now
	}
	if t.rate > 0 {
		t.busy = t.busy.Add(time.Duration(len(p)) * time.Second / time.Duration(t.rate))
	}
	t.down = append(t.down, packet{string(p), now})
	time.AfterFunc(t.busy.Sub(now)+t.delay, func() { t.update(t.arrive) })
	return len(p), nil
}

func (t *Tty) arrive() {
	next := t.down[0]
	t.down = t.down[1:]
	t.received = append(t.received, Arrival{next.data, time.Since(next.sent)})
	for _, asked := range query.FindAllString(next.data, -1) {
		if flags, ok := strings.CutPrefix(asked, "\x1b[="); ok {
			t.flags = strings.TrimSuffix(flags, "u")
		}
		t.reply(strings.ReplaceAll(t.answers[asked], "FLAGS", t.flags))
	}
}

func (t *Tty) reply(data string) {
	t.up = append(t.up, packet{data: data})
	time.AfterFunc(t.delay, func() {
		t.update(func() { t.input, t.up = append(t.input, t.up[0].data...), t.up[1:] })
	})
}

func (t *Tty) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change()
	t.changed.Broadcast()
}
