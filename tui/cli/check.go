package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tty8/console"
)

func newCheckCommand() *cobra.Command {
	var flags cartFlags
	cmd := &cobra.Command{
		Use:   "check CART...",
		Short: "Report syntax errors, and calls that the machine lacks",
		Long: `Report syntax errors, and calls of functions that neither the machine nor the
cart defines. A global that is read but never set, and a callback that is defined
twice, get warnings, which leave the exit status alone. No cart is run. It prints
nothing if all is well.`,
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
			}
			return errors.Join(faults...)
		},
	}
	flags.registerMachine(cmd)
	return cmd
}
