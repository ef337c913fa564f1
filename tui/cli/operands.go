package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tty8/carts/bundled"
	"tty8/carts/format"
)

// checkArgs checks a command's arguments against its usage line, and names what is missing or extra.
func checkArgs(cmd *cobra.Command, args []string) error {
	form := cmd.Root().Name() + " " + cmd.Use
	operands := strings.Fields(cmd.Use)[1:]
	switch {
	case len(args) < len(operands) && !strings.HasPrefix(operands[len(args)], "["):
		return fmt.Errorf("%s is missing: the form is %q", strings.TrimSuffix(operands[len(args)], "..."), form)
	case len(args) > len(operands) && !strings.HasSuffix(cmd.Use, "..."):
		return fmt.Errorf("%q is one word too many: the form is %q", args[len(operands)], form)
	}
	return nil
}

// suggestCommands adds the play and edit commands to an error, if word is a cart and not a command.
func suggestCommands(err error, word string) error {
	if _, _, isCart := format.CutEnding(word); !isCart && !slices.Contains(bundled.Names(), word) {
		return err
	}
	return fmt.Errorf("%w\n  tty8 play %[2]s   plays it\n  tty8 edit %[2]s   changes it", err, shellQuote(word))
}

// missingCart is the error for a name that has no ending, and is neither a file nor a bundled cart.
func missingCart(name string) error {
	for _, ending := range format.Endings() {
		if _, err := os.Stat(name + ending); err == nil {
			return fmt.Errorf("%s: there is no such file: did you mean %s?", name, name+ending)
		}
	}
	return fmt.Errorf(`%s: there is no such file, and no such cart in "tty8 list"`, name)
}
