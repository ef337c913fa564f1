package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"tty8/carts/bundled"
	"tty8/carts/cartfile"
	"tty8/carts/safefile"
	"tty8/tui/widget"
)

func newNewCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new STARTER FILE",
		Short:   "Begin a cart from a starter: " + strings.Join(starterNames(), ", "),
		Example: "  tty8 new platformer mygame.lua",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf(`give a starter (%s) and a file, as in "tty8 new platformer mygame.lua"`, strings.Join(starterNames(), ", "))
			}
			return nil
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return starterNames(), cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			starter, path := args[0], args[1]
			if err := writeStarter(starter, path); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %[1]s. Next:\n  tty8 edit %[2]s   to change it\n  tty8 play %[2]s   to play it\n",
				widget.Printable(path), shellWord(path))
			return err
		},
	}
}

func starterNames() (names []string) {
	for _, starter := range bundled.Starters() {
		names = append(names, starter.Name)
	}
	return names
}

func writeStarter(starter, path string) error {
	cart, err := bundled.Starter(starter)
	if errors.Is(err, fs.ErrNotExist) {
		return usagef("there is no starter %q: there are %s", starter, strings.Join(starterNames(), ", "))
	} else if err != nil {
		return err
	}
	cart.Name = path
	data, err := cartfile.Encode(cart)
	if err != nil {
		return err
	}
	if err = safefile.Create(path, data); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: choose another name", path)
	}
	return err
}

// shellWord quotes a path, if it must, for a command that will be pasted.
func shellWord(path string) string {
	if path = widget.Printable(path); strings.ContainsAny(path, " \t\n'\"$`&;|<>()*?[]{}#!") {
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return path
}
