package term

import (
	"errors"
	"image"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tty8/console/notify"

	"github.com/gdamore/tcell/v2"
)

const (
	// tcell keeps every cell, so a larger window is used only in part.
	maxColumns, maxRows = 1024, 512

	leavePatience = 3 * time.Second        // for the last bytes to go and the last replies to come
	stopPatience  = 500 * time.Millisecond // for the Tty to stop after that
)

var errStalled = errors.New("the terminal has stopped taking output")

// A wire is the [tcell.Tty] that tcell is given in place of the real one.
//
// tcell reads nothing from it: input is decoded here. And tcell's writes only go to a buffer, so
// its lock is never held while waiting for the terminal.
type wire struct {
	tty     tcell.Tty
	events  chan tcell.Event
	ready   chan struct{} // a frame that was refused is worth trying again
	resized chan struct{}
	failed  chan error
	touched atomic.Pointer[func()]

	mu       sync.Mutex
	progress sync.Cond // there is output, or it has gone, or a reply has come
	session  *session  // nil unless started
	stalled  bool      // the last session ended with output unwritten
	window   tcell.WindowSize
	farewell []string

	decoder    *decoder
	findings   findings
	kittyFlags int
	told       *Capabilities // what the application knows; nil until it has begun

	greeted      time.Time
	fencesOwed   int
	fencesPassed int

	frame  frame
	pacer  pacer
	strain strain
	retry  *time.Timer
}

func newWire(tty tcell.Tty, profile Profile) *wire {
	w := &wire{
		tty:      tty,
		events:   make(chan tcell.Event, 256),
		ready:    make(chan struct{}, 1),
		resized:  make(chan struct{}, 1),
		failed:   make(chan error, 1),
		decoder:  newDecoder(),
		findings: findings{profile: profile},
		pacer:    pacer{remote: profile.Remote},
	}
	w.progress.L = &w.mu
	w.retry = time.AfterFunc(time.Hour, func() { notify.Send(w.ready) })
	w.retry.Stop()
	return w
}

func (w *wire) Start() error {
	if w.stalled {
		return errStalled
	}
	if err := w.tty.Start(); err != nil {
		return err
	}
	w.tty.NotifyResize(func() { notify.Send(w.resized) })
	w.mu.Lock()
	w.session = w.newSession()
	w.mu.Unlock()
	w.measure()
	return nil
}

// Drain is the first that we hear of a suspension or the end. tcell then undoes its modes.
func (w *wire) Drain() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.send(w.farewell...)
	w.send(w.findings.restoreSixelColors(), legacyKeys)
	w.decoder.releaseAll()
	close(w.session.leaving)
	return nil
}

// Stop reads on until the terminal has answered all that it was asked, or the shell would.
func (w *wire) Stop() error {
	s := w.settle()
	close(s.ended)
	stopped := make(chan error, 1)
	go func() { // Even restoring a terminal's settings can wait for its output to drain.
		w.tty.NotifyResize(nil)
		err := w.tty.Drain()
		s.input.Wait()
		stopped <- errors.Join(err, w.tty.Stop())
	}()
	select {
	case err := <-stopped:
		return err
	case <-time.After(stopPatience):
		w.stalled = true
		return errStalled
	}
}

// settle waits a while for the session's output to be written and answered, and closes it.
func (w *wire) settle() *session {
	w.mu.Lock()
	defer w.mu.Unlock()
	s, deadline := w.session, time.Now().Add(leavePatience)
	answerBy := deadline
	if w.fencesPassed == 0 && !w.pacer.acknowledges {
		answerBy = w.greeted.Add(w.firstAnswerPatience())
	}
	if time.Now().Before(answerBy) {
		w.fence()
	}
	w.await(deadline, s.written)
	w.stalled = !s.written()
	w.await(answerBy, func() bool { return w.fencesOwed == 0 })

	w.session, w.fencesOwed = nil, 0
	w.pacer.drop(len(w.pacer.inFlight))
	w.retry.Stop()
	w.progress.Broadcast()
	return s
}

// firstAnswerPatience returns how long a terminal may say nothing before it is taken to be mute.
func (w *wire) firstAnswerPatience() time.Duration {
	if w.findings.profile.Remote {
		return leavePatience
	}
	return answerPatience
}

// await waits, with mu held, until something has happened, or the deadline, or the session fails.
func (w *wire) await(deadline time.Time, happened func() bool) {
	timer := time.AfterFunc(time.Until(deadline), func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.progress.Broadcast()
	})
	defer timer.Stop()
	for w.session != nil && !w.session.broken && !happened() && time.Now().Before(deadline) {
		w.progress.Wait()
	}
}

func (w *wire) Close() error { return w.tty.Close() }

func (w *wire) Read([]byte) (int, error) {
	w.mu.Lock()
	leaving := w.session.leaving
	w.mu.Unlock()
	<-leaving
	return 0, io.EOF
}

func (w *wire) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.frame.capture(data) {
		w.send(string(data))
	}
	return len(data), nil
}

// send adds to the output, with mu held. Between sessions the terminal is not ours to write to.
func (w *wire) send(texts ...string) {
	if w.session == nil {
		return
	}
	for _, text := range texts {
		w.session.output = append(w.session.output, text...)
	}
	w.progress.Broadcast()
}

// NotifyResize keeps tcell in the dark, or it would redraw in the middle of someone's drawing.
func (w *wire) NotifyResize(func()) {}

// WindowSize returns the size as it was last measured.
func (w *wire) WindowSize() (tcell.WindowSize, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.window, nil
}

func (w *wire) measure() {
	window, err := w.tty.WindowSize()
	if err != nil {
		w.fail(err)
	}
	cellWidth, cellHeight := window.CellDimensions()
	size := image.Pt(min(max(window.Width, 1), maxColumns), min(max(window.Height, 1), maxRows))

	w.mu.Lock()
	defer w.mu.Unlock()
	w.window = tcell.WindowSize{Width: size.X, Height: size.Y, PixelWidth: size.X * cellWidth, PixelHeight: size.Y * cellHeight}
	w.decoder.resize(size)
	if w.findings.cellPixels != (image.Point{}) { // The font may have changed too.
		w.ask(askCellSize)
	}
}

func (w *wire) onLeave(seq string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !slices.Contains(w.farewell, seq) {
		w.farewell = append(w.farewell, seq)
	}
}

func (w *wire) fail(err error) {
	select {
	case w.failed <- err:
	default:
	}
}
