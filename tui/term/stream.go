package term

import (
	"bytes"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console/guard"
)

// A stream holds the goroutines that read and write the terminal, from a proxy's Start to its Stop.
type stream struct {
	leaving chan struct{} // closed by Drain; after that only replies are read
	ended   chan struct{} // closed by Stop
	input   sync.WaitGroup

	// These are guarded by the proxy's mutex.
	output  []byte
	writing bool
	broken  bool
	nested  scanner // for bytes that come wrapped in win32-input-mode
}

func (s *stream) written() bool { return len(s.output) == 0 && !s.writing }

func (p *proxy) newStream() *stream {
	s := &stream{leaving: make(chan struct{}), ended: make(chan struct{})}
	chunks := make(chan []byte)
	s.input.Go(func() { p.serve(s, func() error { return p.read(s, chunks) }) })
	s.input.Go(func() { p.serve(s, func() error { p.scan(s, chunks); return nil }) })
	go p.serve(s, func() error { return p.write(s) })
	return s
}

// serve runs one of a stream's goroutines, and reports its failure unless the terminal is closing.
func (p *proxy) serve(s *stream, work func() error) {
	err := guard.Catch(work)
	if err == nil {
		return
	}
	if !isClosed(s.leaving) {
		p.fail(err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	s.broken = true
	p.progress.Broadcast()
}

func (p *proxy) read(s *stream, chunks chan<- []byte) error {
	var buffer [1024]byte
	for !isClosed(s.ended) {
		n, err := p.tty.Read(buffer[:])
		if n > 0 {
			select {
			case chunks <- bytes.Clone(buffer[:n]):
			case <-s.ended:
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *proxy) scan(s *stream, chunks <-chan []byte) {
	var scanner scanner
	var expired, poll <-chan time.Time
	for {
		if poll == nil && p.pollKeyboards() {
			poll = time.After(pollInterval)
		}
		p.deliver(s)
		select {
		case <-poll:
			poll = nil
		case chunk := <-chunks:
			p.handleTokens(s, scanner.feed(chunk))
			expired = nil
			if timeout := p.timeout(&scanner); timeout > 0 {
				expired = time.After(timeout)
			}
		case <-expired:
			p.handleTokens(s, scanner.expire())
		case <-s.ended:
			return
		}
	}
}

// timeout is the scanner's, except that under the kitty protocol a lone ESC is never a key.
func (p *proxy) timeout(scanner *scanner) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if scanner.state == inEscape && p.kittyFlags&kittyDisambiguates != 0 {
		return sequenceTimeout
	}
	return scanner.timeout()
}

// deliver sends the decoded events. Any that a suspension interrupts wait for the next stream.
func (p *proxy) deliver(s *stream) {
	for {
		p.mu.Lock()
		waiting := p.decoder.events
		p.mu.Unlock()
		if len(waiting) == 0 {
			return
		}
		switch waiting[0].(type) {
		case KeyEvent, *tcell.EventMouse:
			if onInput := p.onInput.Load(); onInput != nil {
				(*onInput)()
			}
		}
		select {
		case p.events <- waiting[0]:
		case <-s.leaving:
			return
		}
		p.mu.Lock()
		p.decoder.events = p.decoder.events[1:]
		p.mu.Unlock()
	}
}

func (p *proxy) write(s *stream) error {
	for data := p.nextOutput(s, nil); data != nil; data = p.nextOutput(s, data) {
		if _, err := p.tty.Write(data); err != nil {
			return err
		}
	}
	return nil
}

// nextOutput swaps a buffer that has been written for one to write, or for nil at the stream's end.
func (p *proxy) nextOutput(s *stream, written []byte) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	s.writing = false
	p.progress.Broadcast()
	p.signalReady()
	for p.stream == s && len(s.output) == 0 {
		p.progress.Wait()
	}
	if p.stream != s {
		return nil
	}
	data := s.output
	s.output, s.writing = written[:0], true
	return data
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
