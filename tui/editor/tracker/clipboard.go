package tracker

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
)

// What is copied is rows of a cart file, so it can go to another cart, a text editor or a friend.

// rowNumber matches the start of a row in a block of a cart file.
var rowNumber = regexp.MustCompile(`^\s*\d+:\s*`)

// filtersWord matches what follows a whole sound that has filters, for which a cart file has no word.
var filtersWord = regexp.MustCompile(`\s+filters=(\d+)\s*$`)

var errNothingToPaste = errors.New("there is nothing to paste")

// rowsOf returns the rows of a cart that has one block, without their numbers.
func rowsOf(cart *carts.Cart) (string, error) {
	file, err := format.Encode(cart)
	var rows []string
	for line := range strings.Lines(string(file)) {
		if number := rowNumber.FindString(line); number != "" {
			rows = append(rows, strings.TrimSpace(line[len(number):]))
		}
	}
	return strings.Join(rows, "\n"), err
}

// cartOf reads the lines of text as the rows of a block, from row 0, whatever numbers they have.
func cartOf(block, text string) (cart *carts.Cart, rows int, err error) {
	var file strings.Builder
	fmt.Fprintf(&file, "--[[ tty8:%s\n", block)
	for line := range strings.Lines(strings.TrimSpace(text)) {
		fmt.Fprintf(&file, "%d: %s\n", rows, strings.TrimSpace(rowNumber.ReplaceAllString(line, "")))
		rows++
	}
	if rows == 0 {
		return nil, 0, errNothingToPaste
	}
	cart, err = format.Decode("clipboard", []byte(file.String()+"]]\n"))
	if err != nil {
		return nil, 0, fmt.Errorf("cannot paste that as %s: %w", block, errors.Unwrap(err))
	}
	if strings.TrimSpace(cart.Code) != "" { // the text has closed the block
		return nil, 0, fmt.Errorf("cannot paste that as %s", block)
	}
	return cart, rows, nil
}

func (e *soundEditor) copyNotes() (string, error) {
	if len(e.selected()) == 0 {
		return "", errors.New("there are no notes here to copy")
	}
	return rowsOf(&carts.Cart{Sounds: []carts.Sound{{Notes: e.selected()}}})
}

// copySound always gives the speed, by which paste knows a whole sound.
func (e *soundEditor) copySound() (string, error) {
	sound := e.sound()
	filters := sound.Filters
	sound.Speed, sound.Filters = uint8(e.speed()), 0
	text, err := rowsOf(&carts.Cart{Sounds: []carts.Sound{sound}})
	if filters != 0 {
		text += fmt.Sprint(" filters=", filters)
	}
	return text, err
}

// paste replaces the sound with a whole one, or writes notes over those from the cursor on. It
// returns how many did not fit.
func (e *soundEditor) paste(text string) (leftOut int, err error) {
	cart, rows, err := cartOf("sounds", filtersWord.ReplaceAllString(text, ""))
	if err != nil {
		return 0, err
	}
	sound := cart.Sound(0)
	if match := filtersWord.FindStringSubmatch(text); match != nil && len(e.doc.Machine().Tracker.Filters) > 0 {
		if filters, ok := numberIn(match[1], 0, math.MaxUint8); ok {
			sound.Filters = uint8(filters)
		}
	}
	switch {
	case rows > 1:
		return 0, errors.New("paste one sound at a time")
	case sound.Speed != 0 || sound.LoopEnd != 0:
		e.replace(sound)
		e.open(e.number)
		return 0, nil
	}
	from, _ := e.span()
	e.write(from, sound.Notes...)
	e.jumpTo(from + len(sound.Notes))
	return max(from+len(sound.Notes)-carts.MaxNotes, 0), nil
}

func (e *musicEditor) copyPatterns() (string, error) {
	var rows []string
	for _, pattern := range e.selected() {
		row, err := rowsOf(&carts.Cart{Music: []carts.Pattern{pattern}})
		if err != nil {
			return "", err
		}
		if row == "" { // a file leaves an empty pattern out
			row = strings.TrimSpace(strings.Repeat(". ", carts.Channels))
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n"), nil
}

// paste writes patterns over those from the cursor on. It returns how many did not fit.
func (e *musicEditor) paste(text string) (leftOut int, err error) {
	cart, rows, err := cartOf("music", text)
	if err != nil {
		return 0, err
	}
	patterns := make([]carts.Pattern, rows)
	copy(patterns, cart.Music)
	from, _ := e.span()
	e.write(from, patterns...)
	e.jumpTo(from + rows)
	return max(from+rows-carts.MaxPatterns, 0), nil
}
