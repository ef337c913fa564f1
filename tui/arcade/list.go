package arcade

import (
	"context"
	"fmt"
	"io/fs"
	"strings"
	"text/tabwriter"

	"tty8/tui/arcade/datadir"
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
		source := strings.ToLower(item.Shelf.Label)
		if item.Publisher != "" {
			source += " by " + item.Publisher
		}
		if !item.Shelf.Own {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", cell(item.Name), source, item.Machine, cell(item.Title))
		}
	}
	for _, f := range v.files() {
		fmt.Fprintf(table, "%s\tyours\t%v\n", f.path, datadir.Size(f.Size()))
	}
	table.Flush()
	if err := v.print(text.String()); err != nil {
		return err
	}
	if !v.person.Guest {
		v.tell(fmt.Sprintf("You are using %v of %v.", v.person.Used(), v.arcade.config.Disk.Quota))
	}
	return err
}

// A file is one in a person's folder.
type file struct {
	path string
	fs.FileInfo
}

func (v *visitor) files() (files []file) {
	fs.WalkDir(v.folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && v.folder.CheckName(path) == nil {
			if info, err := entry.Info(); err == nil {
				files = append(files, file{path, info})
			}
		}
		return nil // A folder with nothing in it yet does not exist.
	})
	return files
}

// cell keeps a stranger's text from making rows or columns of its own.
func cell(text string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(text, "\ufffd")), " ")
}
