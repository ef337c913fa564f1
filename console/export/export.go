// Package export turns a cart into a file to hand to someone: another kind of cart, a recording
// or a page. It makes the bytes, and leaves writing them to its caller.
package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tty8/carts/format/p8file"
	"tty8/carts/format/ticfile"
	"tty8/console"
)

// A Format is one kind of file that a cart can become.
type Format struct {
	Ending  string // in lower case, with its dot
	Title   string // as a menu shows it; empty for a second ending, which menus leave out
	Machine string // the only machine whose carts it holds; empty if it suits all
	Except  string // a machine whose carts it does not hold
	Timed   bool   // it is a recording, whose length is the job's Ticks

	Encode func(context.Context, *Job) ([]byte, error)
}

// formats is the table of every format. The first row that suits a file's name and a machine wins.
func formats() []Format {
	return []Format{
		{Ending: ".p8.png", Title: "PICO-8 picture cart", Machine: p8file.Machine, Encode: encodePicoPicture},
		{Ending: ".png", Title: "Picture cart", Except: p8file.Machine, Encode: encodePicture},
		{Ending: ".png", Machine: p8file.Machine, Encode: encodePicoPicture},
		{Ending: ".lua", Title: "Text cart", Except: p8file.Machine, Encode: encodeCart},
		{Ending: ".p8", Title: "PICO-8 cart", Machine: p8file.Machine, Encode: encodeCart},
		{Ending: ".tic", Title: "TIC-80 cart", Machine: ticfile.Machine, Encode: encodeCart},
		{Ending: ".html", Title: "Web page", Encode: encodePage},
		{Ending: ".gif", Title: "GIF", Timed: true, Encode: encodeGIF},
		{Ending: ".cast", Title: "Terminal recording", Timed: true, Encode: encodeCast},
		{Ending: ".wav", Title: "Sound", Timed: true, Encode: encodeWAV},
	}
}

// Formats returns the formats that suit a machine.
func Formats(machine *console.Machine) []Format {
	return slices.DeleteFunc(formats(), func(f Format) bool { return !f.suits(machine) || f.Title == "" })
}

// Endings returns the ending of every format.
func Endings() (endings []string) {
	for _, f := range formats() {
		if !slices.Contains(endings, f.Ending) {
			endings = append(endings, f.Ending)
		}
	}
	return endings
}

// An EndingError is a file's name that calls for no format.
type EndingError struct{ Name string }

func (e *EndingError) Error() string {
	return fmt.Sprintf("%s: the name must end in one of %s", e.Name, strings.Join(Endings(), " "))
}

// For returns the format that a file's name calls for, for a machine's cart.
func For(name string, machine *console.Machine) (Format, error) {
	var other Format // one with the longest ending that matches, for another machine
	for _, f := range formats() {
		switch {
		case !strings.HasSuffix(strings.ToLower(name), f.Ending) || len(f.Ending) < len(other.Ending):
		case f.suits(machine):
			return f, nil
		case len(f.Ending) > len(other.Ending):
			other = f
		}
	}
	if other.Ending == "" {
		return Format{}, &EndingError{name}
	}
	var endings []string
	for _, f := range Formats(machine) {
		endings = append(endings, f.Ending)
	}
	return Format{}, fmt.Errorf("%s: a %s file cannot hold a cart for %s, which can become %s", name, other.Ending, machine.Title, strings.Join(endings, " "))
}

func (f Format) suits(machine *console.Machine) bool {
	return f.Machine == "" && f.Except != machine.Name || f.Machine == machine.Name
}
