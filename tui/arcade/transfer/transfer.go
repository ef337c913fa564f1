// Package transfer serves a person's folder to sftp and scp. An upload is kept in memory until it is
// complete, and is then written like any other file: atomically, and within the quota.
package transfer

import (
	"fmt"
	"io"
	"path"

	"tty8/tui/arcade/datadir"
)

// A Server serves one client.
type Server struct {
	Folder datadir.Folder
	Client io.ReadWriter
	// Explain tells the person why a request was refused, because OpenSSH's sftp shows only "Failure".
	// It is called from several goroutines.
	Explain func(error)
}

// local returns a client's path as the folder names it. To the client the folder is "/", so ".." stays in it.
func local(name string) string { return path.Join(".", path.Clean("/"+name)) }

func tooBig(name string) error {
	return fmt.Errorf("%s: too big: the limit is %v", name, datadir.MaxFile)
}
