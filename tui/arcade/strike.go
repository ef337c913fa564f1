package arcade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tty8/console/catalog"
	"tty8/console/scores"
)

// strike removes someone from a public cart's boards. Its argument is the cart's name, and then the
// entry's place or name.
func (v *visitor) strike(argument string) (report string, err error) {
	words := strings.Fields(argument)
	if len(words) != 2 {
		return "", usagef("name a cart, and then a place or a name on its board, as in: gulp 3")
	}
	public := slices.DeleteFunc(v.catalog(), func(s catalog.Section) bool { return s.Own })
	game, boards, err := v.boardsIn(public, words[0])
	if err != nil {
		return "", err
	}
	board, entry, found := findEntry(boards, words[1])
	if !found {
		return "", fmt.Errorf("the board of %s has no entry %s", words[0], words[1])
	}
	if err := game.Strike(entry.Person); err != nil {
		return "", err
	}
	v.session.Log.Info("struck out", "cart", words[0], "whom", entry.Person)
	return fmt.Sprintf("Removed %s, who scored %s, from the boards of %s.", entry.Names(), board.Format(entry.Score), words[0]), nil
}

// findEntry returns the entry in a place on the first board, or else the first with a name on any.
func findEntry(boards []scores.Board, placeOrName string) (_ scores.Board, _ scores.Entry, found bool) {
	if place, _ := strconv.Atoi(placeOrName); place >= 1 && place <= len(boards[0].Entries) {
		return boards[0], boards[0].Entries[place-1], true
	}
	for _, board := range boards {
		for _, entry := range board.Entries {
			if strings.EqualFold(entry.Name, placeOrName) {
				return board, entry, true
			}
		}
	}
	return scores.Board{}, scores.Entry{}, false
}
