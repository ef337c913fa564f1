// Package export turns a cart into a file to hand to someone: another kind of cart, a recording,
// a page, or its sheet or map. It makes the bytes, and leaves writing them to its caller.
package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tty8/carts/art/tiled"
	"tty8/carts/format"
	"tty8/console"
)

// A Format is one kind of file that a cart can become.
type Format struct {
	Ending string // in lower case, with its dot
	Title  string // as a menu shows it
	Timed  bool   // it is a recording, whose length is the job's Ticks

	Encode func(context.Context, *Job) ([]byte, error)
}

// mediaFormats returns the formats that are not carts. They suit every machine.
func mediaFormats() []Format {
	return []Format{
		{Ending: ".html", Title: "Web page", Encode: encodePage},
		{Ending: ".gif", Title: "GIF", Timed: true, Encode: encodeGIF},
		{Ending: ".cast", Title: "Terminal recording", Timed: true, Encode: encodeCast},
		{Ending: ".wav", Title: "Sound", Timed: true, Encode: encodeWAV},
		{Ending: SheetEnding, Title: "Sprite sheet", Encode: encodeSheet},
		{Ending: ".tmx", Title: "Tiled map", Encode: tiledEncoder(tiled.EncodeXML)},
		{Ending: ".tmj", Title: "Tiled map as JSON", Encode: tiledEncoder(tiled.EncodeJSON)},
		{Ending: ".csv", Title: "Map as CSV", Encode: encodeCSV},
	}
}

// withMedia returns some cart formats, followed by the media formats.
func withMedia(cartFormats []format.Format) (formats []Format) {
	for _, f := range cartFormats {
		formats = append(formats, fromCartFormat(f))
	}
	return append(formats, mediaFormats()...)
}

// Formats returns the formats that suit a machine.
func Formats(machine *console.Machine) []Format { return withMedia(format.ForMachine(machine.Name)) }

// Endings returns the ending of every format.
func Endings() []string { return endingsOf(withMedia(format.All())) }

func endingsOf(formats []Format) (endings []string) {
	for _, f := range formats {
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
	for _, f := range mediaFormats() {
		if strings.HasSuffix(strings.ToLower(name), f.Ending) {
			return f, nil
		}
	}
	ending := format.EndingOf(name)
	if ending == "" {
		return Format{}, &EndingError{name}
	}
	if f, ok := format.ForEnding(ending, machine.Name); ok {
		return fromCartFormat(f), nil
	}
	return Format{}, fmt.Errorf("%s: a %s file cannot hold a cart for %s, which can become %s", name, ending, machine.Title, strings.Join(endingsOf(Formats(machine)), " "))
}
