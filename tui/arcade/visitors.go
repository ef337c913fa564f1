package arcade

import (
	"crypto/subtle"
	"slices"
	"sync"
	"time"

	"tty8/tui/arcade/sshd"
)

// keepAliveTimeout is how long a person's older connection has to answer a keepalive.
const keepAliveTimeout = 3 * time.Second

// A visitorSet holds a visitor for each session, in the order of their arrival.
type visitorSet struct {
	mu      sync.Mutex
	present []*visitor
}

func (s *visitorSet) add(v *visitor) (leave func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.present = append(s.present, v)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.present = slices.DeleteFunc(s.present, func(other *visitor) bool { return other == v })
		close(v.left)
	}
}

func (s *visitorSet) all() []*visitor {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.present)
}

// withScreens returns the visitors who are in the lobby, a game or the editor.
func (s *visitorSet) withScreens() []*visitor {
	return slices.DeleteFunc(s.all(), func(v *visitor) bool { return !v.hasScreen.Load() })
}

// guest returns the guest who has a fetch code, or nil.
func (s *visitorSet) guest(code string) *visitor {
	for _, v := range s.withScreens() {
		if v.person.Guest && subtle.ConstantTimeCompare([]byte(v.fetchCode), []byte(code)) == 1 {
			return v
		}
	}
	return nil
}

// endClients ends the visits through "tty8 connect", which the end of their connections does not.
func (s *visitorSet) endClients() {
	for _, v := range s.all() {
		if v.client != nil {
			v.end(sshd.ErrClosing)
		}
	}
}

// closeDeadConnectionsOf ends the visitor's other visits whose links have dropped, and waits for them, as one may
// have their game or their unsaved work. For the sake of such work it also asks for a keepalive.
func (s *visitorSet) closeDeadConnectionsOf(v *visitor) {
	unsaved := v.person.HasUnsavedWork()
	others := slices.DeleteFunc(s.withScreens(), func(other *visitor) bool { return other == v || other.person != v.person })
	settled := make(chan struct{}, len(others))
	for _, other := range others {
		go func() {
			if other.isHeld() || unsaved && !other.current().Ping(keepAliveTimeout) {
				other.end(sshd.ErrGone)
				<-other.left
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
