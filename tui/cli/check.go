package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"tty8/console"
)

func newCheckCommand() *cobra.Command {
	var flags cartFlags
	cmd := &cobra.Command{
		Use:   "check CART...",
		Short: "Report syntax errors, and calls that the machine lacks",
		Long: `Report syntax errors, and calls of functions that neither the machine nor the
cart defines. No cart is run. It prints nothing if all is well.`,
		Args: asInUsage,
		RunE: func(_ *cobra.Command, names []string) error {
			var faults []error
			for _, name := range names {
				if cart, machine, err := flags.load(name); err != nil {
					faults = append(faults, err)
				} else {
					faults = append(faults, console.Check(machine, cart)...)
				}
			}
			return errors.Join(faults...)
		},
	}
	flags.registerMachine(cmd)
	return cmd
}
