//go:build unix

package arcade_test

import (
	"syscall"
	"testing"
)

func TestANicknameIsKeptAndCannotBeImitated(t *testing.T) {
	s := start(t)
	ann, bob := s.person(), s.person()
	ann.want("nick", "", 0, "anon-"+ann.id()[:8])
	ann.want("nick William", "", 0, "William")
	s.guest().want("nick cat", "", 1, "one connection")

	s.Stop(syscall.SIGKILL)
	s = startIn(t, s.Data)
	ann.server, bob.server = s, s
	ann.want("nick", "", 0, "William")
	for refusal, names := range map[string][]string{
		"someone else is called William": {"william", "Wi11iam", "VVilliarn", "Will_iam"},
		"reserved":                       {"Admin", "y0u", "anon-" + ann.id()[:8]},
		"2 to 16":                        {"x", "Williаm", "a\x1b[2J", "abcdefghijklmnopq"},
	} {
		for _, name := range names {
			bob.want("nick "+name, "", 1, refusal)
		}
	}
	ann.want("nick WILLIAM", "", 0, "WILLIAM")
	ann.want("nick ann", "", 0, "ann")
	bob.want("nick William", "", 0, "William")
}
