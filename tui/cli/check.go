package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tty8/console"
	"tty8/tui/widget"
)

func newCheckCommand() *cobra.Command {
	var flags cartFlags
	cmd := &cobra.Command{
		Use:   "check CART...",
		Short: "Report syntax errors, and calls that the machine lacks",
		Long: `Report syntax errors, and calls of functions that neither the machine nor the
cart defines. A global that is read but never set, and a callback that is defined
twice, get warnings, which leave the exit status alone. No cart is run. If all is
well it prints nothing, except for the tokens and compressed size of a PICO-8
cart. Those get a warning past PICO-8's limits.`,
		Args: checkArgs,
		RunE: func(cmd *cobra.Command, names []string) error {
			var faults []error
			for _, name := range names {
				cart, machine, err := flags.load(name)
				if err != nil {
					faults = append(faults, err)
					continue
				}
				found, warnings := console.Check(machine, cart)
				faults = append(faults, found...)
				for _, warning := range warnings {
					fmt.Fprintln(cmd.ErrOrStderr(), warning)
				}
				for _, line := range console.SizeReport(machine, cart) {
					fmt.Fprintf(cmd.ErrOrStderr(), "%s: %s\n", widget.Printable(cart.Name), line)
				}
			}
			return errors.Join(faults...)
		},
	}
	flags.registerMachine(cmd)
	return cmd
}
