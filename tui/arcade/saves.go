package arcade

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"text/tabwriter"

	"tty8/tui/arcade/datadir"
)

func savesCommand() command {
	return command{name: "saves", help: "List your saved progress", run: listSaves}
}

func forgetCommand() command {
	return command{name: "forget", args: "SAVE", help: "Remove a save; a final * stands for any ending", run: forget}
}

// listSaves gives a line to each save, with the name that forget takes first.
func listSaves(_ context.Context, v *visitor, _ call) error {
	list, err := v.person.Saves()
	if err != nil {
		return err
	}
	if len(list) == 0 {
		v.tell("You have no saved progress.")
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, save := range list {
		fmt.Fprintf(table, "%s\t%v\t%s\n", v.saveName(save), save.Size, cell(save.File))
	}
	table.Flush()
	return v.print(text.String())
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

// saveName is one word, whatever id a cart chose.
func (v *visitor) saveName(save datadir.Save) string {
	if save.Owner == v.person.ID {
		save.Owner = "yours"
	}
	return save.Owner + "/" + url.PathEscape(save.ID)
}
