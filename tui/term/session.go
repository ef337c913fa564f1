package term

import (
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console/guard"
)

// A session is the time from a wire's Start to its Stop, and the goroutines that move its bytes.
type session struct {
	leaving chan struct{} // closed once only replies matter
	ended   chan struct{} // closed once nothing does
	input   sync.WaitGroup

	// These are guarded by the wire's mutex.
	output  []byte
	writing bool
	broken  bool
	nested  scanner // for bytes that come wrapped in win32-input-mode
}

func (s *session) written() bool { return len(s.output) == 0 && !s.writing }

func (w *wire) newSession() *session {
	s := &session{leaving: make(chan struct{}), ended: make(chan struct{})}
	chunks := make(chan []byte)
	s.input.Go(func() { w.serve(s, func() error { return w.read(s, chunks) }) })
	s.input.Go(func() { w.serve(s, func() error { w.scan(s, chunks); return nil }) })
	go w.serve(s, func() error { return w.write(s) })
	return s
}

// serve runs one of a session's goroutines, and reports its failure while that matters.
func (w *wire) serve(s *session, work func() error) {
	err := guard.Catch(work)
	if err == nil {
		return
	}
	if !isClosed(s.leaving) {
		w.fail(err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	s.broken = true
	w.progress.Broadcast()
}

func (w *wire) read(s *session, chunks chan<- []byte) error {
	var buffer [1024]byte
	for !isClosed(s.ended) {
		n, err := w.tty.Read(buffer[:])
		if n > 0 {
			select {
			case chunks <- append([]byte(nil), buffer[:n]...):
			case <-s.ended:
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *wire) scan(s *session, chunks <-chan []byte) {
	var scanner scanner
	for {
		w.deliver(s)
		var expired <-chan time.Time
		if patience := w.patience(&scanner); patience > 0 {
			expired = time.After(patience)
		}
		select {
		case chunk := <-chunks:
			w.hear(s, scanner.feed(chunk))
		case <-expired:
			w.hear(s, scanner.expire())
		case <-s.ended:
			return
		}
	}
}

// patience is the scanner's, except that under the kitty protocol a lone ESC is never a key.
func (w *wire) patience(scanner *scanner) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	if scanner.state == inEscape && w.kittyFlags&kittyDisambiguates != 0 {
		return sequencePatience
	}
	return scanner.patience()
}

// deliver hands over the decoded events. Any that a suspension interrupts wait for the next session.
func (w *wire) deliver(s *session) {
	for {
		w.mu.Lock()
		waiting := w.decoder.events
		w.mu.Unlock()
		if len(waiting) == 0 {
			return
		}
		switch waiting[0].(type) {
		case KeyEvent, *tcell.EventMouse:
			if touched := w.touched.Load(); touched != nil {
				(*touched)()
			}
		}
		select {
		case w.events <- waiting[0]:
		case <-s.leaving:
			return
		}
		w.mu.Lock()
		w.decoder.events = w.decoder.events[1:]
		w.mu.Unlock()
	}
}

func (w *wire) write(s *session) error {
	for data := w.nextOutput(s, nil); data != nil; data = w.nextOutput(s, data) {
		if _, err := w.tty.Write(data); err != nil {
			return err
		}
	}
	return nil
}

// nextOutput swaps a buffer that has been written for one to write, or for nil at the session's end.
func (w *wire) nextOutput(s *session, written []byte) []byte {
	w.mu.Lock()
	defer w.mu.Unlock()
	s.writing = false
	w.progress.Broadcast()
	w.offerFrame()
	for w.session == s && len(s.output) == 0 {
		w.progress.Wait()
	}
	if w.session != s {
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
