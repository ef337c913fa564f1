package arcade

import (
	"fmt"

	"tty8/console/media"
)

// album keeps the visitor's screenshots and GIFs in their folder.
func (v *visitor) album() media.Destination {
	if v.person.Guest {
		return media.Destination{Refusal: "nothing is kept for a guest: connect with an SSH key to save pictures"}
	}
	return media.Destination{
		Create:       v.folder.Create,
		Locate:       func(name string) string { return fmt.Sprintf(": ssh %v get %s > %[2]s", v.address, name) },
		GIFSemaphore: v.arcade.gifSlot,
	}
}
