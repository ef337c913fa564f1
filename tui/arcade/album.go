package arcade

import (
	"fmt"

	"tty8/tui/capture"
)

// album keeps the visitor's screenshots and GIFs in their folder.
func (v *visitor) album() capture.Album {
	if v.person.Guest {
		return capture.Album{Refusal: "nothing is kept for a guest: connect with an SSH key to save pictures"}
	}
	return capture.Album{
		Create: v.folder.Create,
		Locate: func(name string) string { return fmt.Sprintf(": ssh %v get %s > %[2]s", v.address, name) },
		Turns:  v.arcade.filming,
	}
}
