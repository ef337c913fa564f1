package arcade

import (
	"context"
	"fmt"
	"io/fs"
	"strings"
	"text/tabwriter"

	"tty8/tui/arcade/store"
)

func listCommand() command {
	return command{name: "list", help: "List the carts, and all of your files", run: list}
}

// list gives a line to each cart and file, with the name that play or get takes first.
func list(_ context.Context, v *visitor, _ call) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	items, err := v.shelves().Items()
	for _, item := range items {
		if !item.Shelf.Own {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", cell(item.Name), strings.ToLower(item.Shelf.Label), item.Machine, cell(item.Title))
		}
	}
	fs.WalkDir(v.folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && v.folder.CheckName(path) == nil {
			if info, err := entry.Info(); err == nil {
				fmt.Fprintf(table, "%s\tyours\t%v\n", path, store.Size(info.Size()))
			}
		}
		return nil // A folder with nothing in it yet does not exist.
	})
	table.Flush()
	if err := v.print(text.String()); err != nil {
		return err
	}
	if !v.person.Guest {
		v.tell(fmt.Sprintf("You are using %v of %v.", v.person.Used(), v.arcade.config.Disk.Quota))
	}
	return err
}

// cell keeps a stranger's text from making rows or columns of its own.
func cell(text string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(text, "\ufffd")), " ")
}
