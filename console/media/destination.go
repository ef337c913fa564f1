package media

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"tty8/carts/format"
	"tty8/carts/safefile"
)

// A Destination is where one person's screenshots and GIFs go.
type Destination struct {
	// Create writes a new file, or fails with [fs.ErrExist].
	Create func(name string, data []byte) error
	// Send is used in its place if another machine names the file and keeps it. With neither, nothing is kept.
	Send func(cartName string, data []byte) (name string, err error)
	// Refusal says why nothing is kept.
	Refusal string
	// Locate tells the person where to find a file, after its name.
	Locate func(name string) string
	// GIFSemaphore, if set, is a semaphore that limits how many GIFs a server encodes at once.
	GIFSemaphore chan struct{}
}

// CurrentFolder returns a destination that writes to the working directory.
func CurrentFolder() Destination {
	return Destination{
		Create: safefile.Create,
		Locate: func(string) string { return " in the current folder" },
	}
}

// Keeps reports whether files can be saved at all.
func (a Destination) Keeps() bool { return a.Create != nil || a.Send != nil }

// Save writes a file under the cart's name and the first free number: "bro-1.gif".
func (a Destination) Save(cartName, ending string, data []byte) (name string, err error) {
	if a.Send != nil {
		return a.Send(cartName, data)
	}
	stem := stemOf(cartName)
	for n := 1; ; n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
		if err = a.Create(name, data); !errors.Is(err, fs.ErrExist) {
			return name, err
		}
	}
}

var wordPattern = regexp.MustCompile(`[\pL\pN_][\pL\pM\pN_]*`)

// stemOf makes a short name that needs no quotes in a shell, whatever the cart is called.
func stemOf(cartName string) string {
	name, _, _ := format.CutEnding(filepath.Base(cartName))
	if words := wordPattern.FindAllString(name, -1); words != nil {
		return fmt.Sprintf("%.40s", strings.Join(words, "-"))
	}
	return "untitled"
}
