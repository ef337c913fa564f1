package arcade

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"tty8/tui/arcade/datadir"
)

// listSaves prints a line for each save. It starts with the name that forget accepts.
func listSaves(_ context.Context, v *visitor, _ call) error {
	list, err := v.person.Saves()
	if err != nil {
		return err
	}
	if len(list) == 0 {
		v.printErr("You have no saved progress.")
	}
	var table strings.Builder
	for _, save := range list {
		fmt.Fprintf(&table, "%s\t%v\t%s\n", v.saveName(save), save.Size, tableCell(save.File))
	}
	return v.printTable(table.String())
}

func forget(_ context.Context, v *visitor, c call) error {
	list, err := v.person.Saves()
	if err != nil {
		return err
	}
	prefix, isPattern := strings.CutSuffix(c.args[0], "*")
	list = slices.DeleteFunc(list, func(save datadir.Save) bool {
		rest, begins := strings.CutPrefix(v.saveName(save), prefix)
		return !begins || rest != "" && !isPattern
	})
	if len(list) == 0 {
		return fmt.Errorf(`you have no save %s: "saves" lists them`, c.args[0])
	}
	if err := v.person.RemoveSaves(list); err != nil {
		return err
	}
	var text strings.Builder
	for _, save := range list {
		fmt.Fprintf(&text, "Removed %s.\n", v.saveName(save))
	}
	return v.print(text.String())
}

// saveName returns OWNER/ID, escaped so that it is one word whatever id the cart chose.
func (v *visitor) saveName(save datadir.Save) string {
	if save.Owner == v.person.ID {
		save.Owner = "yours"
	}
	return save.Owner + "/" + url.PathEscape(save.ID)
}
