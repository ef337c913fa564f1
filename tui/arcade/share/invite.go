package share

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"slices"
	"strings"

	"tty8/console/notify"
)

// codeLength is in characters of five bits.
const codeLength = 10

// ErrEnded ends the guests of a screen whose owner has stopped sharing it.
var ErrEnded = errors.New("the editor is no longer shared")

// A Role is what a viewer may do.
type Role uint8

// The roles. A watcher and a typist are guests, whom the owner has invited.
const (
	Watcher Role = iota
	Typist
	Host
)

type invitation struct {
	role    Role
	code    string
	command string // that a guest runs
}

// Invite admits guests in a role until [Screen.EndInvitations]. It returns the command to send them,
// which it gets by passing a code to command. A role keeps its code if it is invited again.
func (s *Screen) Invite(role Role, command func(code string) string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	code := strings.ToLower(rand.Text()[:codeLength])
	if i := slices.IndexFunc(s.invitations, func(in invitation) bool { return in.role == role }); i >= 0 {
		code = s.invitations[i].code
		s.invitations = slices.Delete(s.invitations, i, i+1)
	}
	s.invitations = append(s.invitations, invitation{role, code, command(code)})
	notify.Send(s.changed)
	return command(code)
}

// EndInvitations sends the guests away, and makes their codes void. They see nothing that is drawn later.
func (s *Screen) EndInvitations() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.invitations = nil
	s.remove(ErrEnded, func(v *Viewer) bool { return v.role != Host })
}

// Join adds a guest in the lesser of a code's role and the one that they want. It returns nil unless
// the code is one of this screen's.
func (s *Screen) Join(code, name string, wanted Role) *Viewer {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, in := range s.invitations {
		if subtle.ConstantTimeCompare([]byte(in.code), []byte(strings.ToLower(code))) == 1 {
			return s.add(name, min(in.role, wanted))
		}
	}
	return nil
}
