package arcade

import (
	"crypto/subtle"
	"maps"
	"sync"
	"time"
)

// ghostPatience is how long a person's older connection has to show that it is still there.
const ghostPatience = 3 * time.Second

// screens are the visitors who have a terminal, each with a channel that is closed when they leave.
type screens struct {
	mu   sync.Mutex
	left map[*visitor]chan struct{}
}

// enter notes a visitor. If they have lost a connection that the server still believes in, its
// editor is holding their unsaved work, so enter first waits for it to be shown out.
func (s *screens) enter(v *visitor) (leave func()) {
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
		dismissGhosts(others)
	}
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.left, v)
		close(left)
	}
}

// guest returns the guest who has a fetch code, or nil.
func (s *screens) guest(code string) *visitor {
	s.mu.Lock()
	defer s.mu.Unlock()
	for v := range s.left {
		if v.person.Guest && subtle.ConstantTimeCompare([]byte(v.fetchCode), []byte(code)) == 1 {
			return v
		}
	}
	return nil
}

func dismissGhosts(suspects map[*visitor]chan struct{}) {
	settled := make(chan struct{}, len(suspects))
	for suspect, left := range suspects {
		go func() {
			if !suspect.session.Answers(ghostPatience) {
				<-left
			}
			settled <- struct{}{}
		}()
	}
	deadline := time.After(2 * ghostPatience)
	for range suspects {
		select {
		case <-settled:
		case <-deadline:
			return
		}
	}
}
