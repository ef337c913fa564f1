package arcade

import (
	"crypto/subtle"
	"maps"
	"sync"
	"time"
)

// keepAliveTimeout is how long a person's older connection has to answer a keepalive.
const keepAliveTimeout = 3 * time.Second

// A visitorSet holds the visitors who have a terminal, each with a channel that is closed when they leave.
type visitorSet struct {
	mu   sync.Mutex
	left map[*visitor]chan struct{}
}

// add registers a visitor. A dropped connection of theirs that the server has not yet noticed may
// hold their unsaved work in its editor, so enter closes any such connection and waits for it to end.
func (s *visitorSet) add(v *visitor) (leave func()) {
	left := make(chan struct{})
	s.mu.Lock()
	others := maps.Clone(s.left)
	if s.left == nil {
		s.left = map[*visitor]chan struct{}{}
	}
	s.left[v] = left
	s.mu.Unlock()

	if v.person.HasUnsavedWork() {
		maps.DeleteFunc(others, func(other *visitor, _ chan struct{}) bool { return other.person != v.person })
		closeDeadConnections(others)
	}
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.left, v)
		close(left)
	}
}

// guest returns the guest who has a fetch code, or nil.
func (s *visitorSet) guest(code string) *visitor {
	s.mu.Lock()
	defer s.mu.Unlock()
	for v := range s.left {
		if v.person.Guest && subtle.ConstantTimeCompare([]byte(v.fetchCode), []byte(code)) == 1 {
			return v
		}
	}
	return nil
}

// closeDeadConnections closes the connections that do not answer a keepalive, and waits for their sessions to end.
func closeDeadConnections(others map[*visitor]chan struct{}) {
	settled := make(chan struct{}, len(others))
	for other, left := range others {
		go func() {
			if !other.session.Ping(keepAliveTimeout) {
				<-left
			}
			settled <- struct{}{}
		}()
	}
	deadline := time.After(2 * keepAliveTimeout)
	for range others {
		select {
		case <-settled:
		case <-deadline:
			return
		}
	}
}
