package arcade

import (
	"context"

	"tty8/tui/arcade/datadir"
	"tty8/tui/arcade/sshd"
	"tty8/tui/arcade/transfer"
)

// transferCommand returns the command that sftp or scp sends, if name is one. Help does not list
// them, because nobody types them.
func transferCommand(name string) (c command, ok bool) {
	return command{name: name, terminal: needsPipe, run: func(_ context.Context, v *visitor, c call) error {
		if v.person.Guest {
			return datadir.ErrGuest
		}
		server := transfer.Server{Folder: v.folder, Client: activeSession{v.session}, Explain: func(err error) { v.printErr(err.Error()) }}
		if name == sshd.SFTP {
			return server.SFTP()
		}
		return server.SCP(c.args)
	}}, name == sshd.SFTP || name == "scp"
}

// An activeSession is one that is not idle while its client is sending.
type activeSession struct{ *sshd.Session }

func (s activeSession) Read(data []byte) (int, error) {
	n, err := s.Session.Read(data)
	if n > 0 {
		s.Touch()
	}
	return n, err
}
