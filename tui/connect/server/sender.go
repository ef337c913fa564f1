package server

import (
	"context"
	"io"
	"sync"
	"time"

	"tty8/console/notify"
	"tty8/tui/connect/wire"
)

const (
	heartbeatPeriod = 500 * time.Millisecond
	// soundWait lets a tick's sound share a packet with its picture.
	soundWait = 3 * time.Millisecond
	// maxUrgent bounds the sound that waits for a write to finish, in bytes.
	maxUrgent = 8 << 10
)

// A sender is the output to one connection. Sound goes at once; updates and files go in parts, as the pacer allows.
type sender struct {
	ready      chan<- struct{} // told when an update that was refused is worth offering again
	wake       chan struct{}
	soundTimer *time.Timer

	mu           sync.Mutex
	pacer        pacer
	messages     int
	urgent       []byte // whole messages
	update, file []byte // what is left of each
	refused      bool
	fileTurn     bool
}

func newSender(ready chan<- struct{}) *sender {
	s := &sender{ready: ready, wake: make(chan struct{}, 1), pacer: newPacer()}
	s.soundTimer = time.AfterFunc(soundWait, func() { notify.Send(s.wake) })
	return s
}

// run writes until ctx ends, or a write fails, which the reader then finds out too.
// events counts the client's input, for the heartbeat.
func (s *sender) run(ctx context.Context, w io.Writer, events func() int) {
	heartbeat := time.NewTicker(heartbeatPeriod)
	defer heartbeat.Stop()
	var out []byte
	for {
		select {
		case <-ctx.Done():
			w.Write(wire.Append(nil, wire.KindEnd, nil))
			return
		case <-heartbeat.C:
			s.addUrgent(wire.AppendCount(nil, wire.KindHeartbeat, events()))
		case <-s.wake:
		}
		out = s.take(out[:0])
		if len(out) == 0 {
			continue
		}
		if _, err := w.Write(out); err != nil {
			return
		}
	}
}

// take appends what may be written now.
func (s *sender) take(out []byte) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.soundTimer.Stop()
	out, s.urgent = append(out, s.urgent...), s.urgent[:0]
	urgent := len(out)
	if len(s.update)+len(s.file) > 0 && s.pacer.hasRoom() {
		s.fileTurn = len(s.update) == 0 || len(s.file) > 0 && !s.fileTurn
		if s.fileTurn {
			out = s.appendPart(out, &s.file, wire.KindFilePart, wire.KindFileEnd)
		} else {
			out = s.appendPart(out, &s.update, wire.KindUpdatePart, wire.KindUpdateEnd)
		}
	}
	if len(out) > 0 {
		now := time.Now()
		ping := s.pacer.sent(len(out)-urgent, now)
		if ping {
			out = wire.Append(out, wire.KindPing, nil)
			s.messages++
			s.pacer.pinged(s.messages, now)
		}
	}
	s.proceed()
	return out
}

func (s *sender) appendPart(out []byte, rest *[]byte, part, last wire.Kind) []byte {
	size := min(len(*rest), s.pacer.partSize())
	if size == len(*rest) {
		part = last
	}
	out = wire.Append(out, part, (*rest)[:size])
	*rest = (*rest)[size:]
	s.messages++
	return out
}

// proceed wakes whoever can go on, with mu held.
func (s *sender) proceed() {
	if len(s.update)+len(s.file) > 0 && s.pacer.hasRoom() {
		notify.Send(s.wake)
	}
	if s.refused && s.takesUpdate() {
		s.refused = false
		notify.Send(s.ready)
	}
}

// takesUpdate is also true while a file fills the window, as the two take turns.
func (s *sender) takesUpdate() bool {
	return len(s.update) == 0 && (len(s.file) > 0 || s.pacer.hasRoom())
}

// mayUpdate reports whether an update would go without queueing. If not, ready will say when to ask again.
func (s *sender) mayUpdate() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refused = !s.takesUpdate()
	return !s.refused
}

// sendUpdate must follow a mayUpdate that was true. It keeps the slice.
func (s *sender) sendUpdate(update []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.update = update
	s.proceed()
}

// sendFile must not be called until the last file has been answered. It keeps the slice.
func (s *sender) sendFile(file []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.file = file
	s.proceed()
}

// soundBudget returns the bytes that a tick of sound may take, or 0 if it would come too late.
func (s *sender) soundBudget() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pacer.overdue(time.Now()) > soundLimit {
		return 0
	}
	return int(s.pacer.soundBudget)
}

func (s *sender) sendSound(block []byte) {
	s.addUrgent(wire.Append(nil, wire.KindSound, block))
	s.soundTimer.Reset(soundWait)
}

func (s *sender) addUrgent(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.urgent) < maxUrgent {
		s.urgent = append(s.urgent, message...)
		s.messages++
	}
}

func (s *sender) acknowledged(messages int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pacer.acknowledged(messages, time.Now())
	s.proceed()
}

func (s *sender) timing() (roundTrip, jitter time.Duration, silent bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pacer.roundTrip, s.pacer.jitter, s.pacer.silent(time.Now())
}
