package sshd

import "golang.org/x/crypto/ssh"

// IsAdmin reports whether a key, which is nil for a guest, is in the admins file at this moment.
func (s *Server) IsAdmin(key ssh.PublicKey) bool { return key != nil && s.isAdmin(key.Marshal()) }

func (s *Server) isAdmin(key []byte) bool {
	if s.Admins == "" {
		return false
	}
	keys, err := ReadAuthorizedKeys(s.Admins)
	if err != nil {
		s.Log.Error("cannot use all of the admins' keys", "error", err)
	}
	return containsKey(keys, key)
}
