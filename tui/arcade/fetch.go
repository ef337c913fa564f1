package arcade

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"path"
	"strings"
)

// fetchCodeLength is in characters of five bits.
const fetchCodeLength = 16

// fetch is get for a guest, whose second connection is a different person.
func fetch(_ context.Context, v *visitor, c call) error {
	guest := v.arcade.visitors.guest(c.args[0])
	if guest == nil {
		return errors.New("no guest has that code: it works only until they leave")
	}
	return v.sendFile(guest.folder, c.args[1])
}

func newFetchCode() string { return strings.ToLower(rand.Text()[:fetchCodeLength]) }

// fetchLine returns the shell command that copies a guest's file to their own machine.
func (v *visitor) fetchLine(file string) string {
	return fmt.Sprintf("ssh %v fetch %s %s > %s", v.address, v.fetchCode, file, path.Base(file))
}

// guestSaveNote is what the editor tells a guest who has saved a file.
func (v *visitor) guestSaveNote(file string) string {
	return "It is kept only until you leave. To take it along, run in another terminal:\n" + v.fetchLine(v.folder.Abs(file))
}
