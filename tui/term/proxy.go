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
	// tcell allocates every cell, so only this much of a larger window is used.
	maxColumns, maxRows = 1024, 512

	leaveTimeout = 3 * time.Second        // for the last bytes to go and the last replies to come
	stopTimeout  = 500 * time.Millisecond // for the Tty to stop after that
)

var errStalled = errors.New("the terminal has stopped taking output")

// A proxy is the [tcell.Tty] that tcell is given in place of the real one.
//
// tcell reads nothing from it: input is decoded here. And tcell's writes only go to a buffer, so
// its lock is never held while waiting for the terminal.
type proxy struct {
	tty     tcell.Tty
	events  chan tcell.Event
	ready   chan struct{} // a frame that was refused is worth trying again
	resized chan struct{}
	failed  chan error
	onInput atomic.Pointer[func()]

	mu             sync.Mutex
	progress       sync.Cond // there is output, or it has gone, or a reply has come
	stream         *stream   // nil unless started
	stalled        bool      // the last stream ended with output unwritten
	window         tcell.WindowSize
	leaveSequences []string

	decoder    *decoder
	probe      probe
	kittyFlags int
	reported   *Capabilities // as last reported to the application; nil until the first probe ends

	probeStart    time.Time
	fencesPending int
	fencesPassed  int

	frame      pendingFrame
	pacer      pacer
	congestion congestionMeter
	retry      *time.Timer
}

func newProxy(tty tcell.Tty, profile Profile) *proxy {
	p := &proxy{
		tty:     tty,
		events:  make(chan tcell.Event, 256),
		ready:   make(chan struct{}, 1),
		resized: make(chan struct{}, 1),
		failed:  make(chan error, 1),
		decoder: newDecoder(),
		probe:   probe{profile: profile},
		pacer:   pacer{remote: profile.Remote},
	}
	p.progress.L = &p.mu
	p.retry = time.AfterFunc(time.Hour, func() { notify.Send(p.ready) })
	p.retry.Stop()
	return p
}

func (p *proxy) Start() error {
	if p.stalled {
		return errStalled
	}
	if err := p.tty.Start(); err != nil {
		return err
	}
	p.tty.NotifyResize(func() { notify.Send(p.resized) })
	p.mu.Lock()
	p.stream = p.newStream()
	p.mu.Unlock()
	p.measure()
	return nil
}

// Drain is the first call that tcell makes on suspension or exit, before it resets its modes.
func (p *proxy) Drain() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.send(p.leaveSequences...)
	p.send(p.probe.restoreSixelColors(), legacyKeys)
	p.decoder.releaseAll()
	close(p.stream.leaving)
	return nil
}

// Stop keeps reading until every query is answered, so that no reply reaches the shell.
func (p *proxy) Stop() error {
	s := p.finishStream()
	close(s.ended)
	stopped := make(chan error, 1)
	go func() { // Even restoring a terminal's settings can wait for its output to drain.
		p.tty.NotifyResize(nil)
		err := p.tty.Drain()
		s.input.Wait()
		stopped <- errors.Join(err, p.tty.Stop())
	}()
	select {
	case err := <-stopped:
		return err
	case <-time.After(stopTimeout):
		p.stalled = true
		return errStalled
	}
}

// finishStream waits, up to a timeout, for the stream's output to be written and answered, and closes it.
func (p *proxy) finishStream() *stream {
	p.mu.Lock()
	defer p.mu.Unlock()
	s, deadline := p.stream, time.Now().Add(leaveTimeout)
	answerBy := deadline
	if p.fencesPassed == 0 && !p.pacer.acknowledges {
		answerBy = p.probeStart.Add(p.firstAnswerTimeout())
	}
	if time.Now().Before(answerBy) {
		p.fence()
	}
	p.await(deadline, s.written)
	p.stalled = !s.written()
	p.await(answerBy, func() bool { return p.fencesPending == 0 })

	p.stream, p.fencesPending = nil, 0
	p.pacer.drop(len(p.pacer.inFlight))
	p.retry.Stop()
	p.progress.Broadcast()
	return s
}

// firstAnswerTimeout returns how long a terminal has to answer before it is assumed never to.
func (p *proxy) firstAnswerTimeout() time.Duration {
	if p.probe.profile.Remote {
		return leaveTimeout
	}
	return answerTimeout
}

// await waits, with mu held, until happened is true, the deadline passes or the stream fails.
func (p *proxy) await(deadline time.Time, happened func() bool) {
	timer := time.AfterFunc(time.Until(deadline), func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.progress.Broadcast()
	})
	defer timer.Stop()
	for p.stream != nil && !p.stream.broken && !happened() && time.Now().Before(deadline) {
		p.progress.Wait()
	}
}

func (p *proxy) Close() error { return p.tty.Close() }

func (p *proxy) Read([]byte) (int, error) {
	p.mu.Lock()
	leaving := p.stream.leaving
	p.mu.Unlock()
	<-leaving
	return 0, io.EOF
}

func (p *proxy) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.frame.capture(data) {
		p.send(string(data))
	}
	return len(data), nil
}

// send adds to the output, with mu held. It does nothing while the terminal is suspended.
func (p *proxy) send(texts ...string) {
	if p.stream == nil {
		return
	}
	for _, text := range texts {
		p.stream.output = append(p.stream.output, text...)
	}
	p.progress.Broadcast()
}

// NotifyResize ignores tcell's callback, which would redraw in the middle of a frame.
func (p *proxy) NotifyResize(func()) {}

// WindowSize returns the size as it was last measured.
func (p *proxy) WindowSize() (tcell.WindowSize, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.window, nil
}

func (p *proxy) measure() {
	window, err := p.tty.WindowSize()
	if err != nil {
		p.fail(err)
	}
	cellWidth, cellHeight := window.CellDimensions()
	size := image.Pt(min(max(window.Width, 1), maxColumns), min(max(window.Height, 1), maxRows))

	p.mu.Lock()
	defer p.mu.Unlock()
	p.window = tcell.WindowSize{Width: size.X, Height: size.Y, PixelWidth: size.X * cellWidth, PixelHeight: size.Y * cellHeight}
	p.decoder.resize(size)
	if p.probe.cellPixels != (image.Point{}) { // The font may have changed too.
		p.ask(askCellSize)
	}
}

func (p *proxy) onLeave(seq string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.Contains(p.leaveSequences, seq) {
		p.leaveSequences = append(p.leaveSequences, seq)
	}
}

func (p *proxy) fail(err error) {
	select {
	case p.failed <- err:
	default:
	}
}
