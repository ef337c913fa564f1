package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tty8/carts/bundled"
	"tty8/console/machines"
)

func newListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the bundled carts",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, name := range bundled.Names() {
				cart, err := bundled.Open(name)
				if err != nil {
					return err
				}
				machine, err := machines.For(cart)
				if err != nil {
					return err
				}
				fmt.Fprintf(table, "%s\t%s\t%s\n", name, machine.Title, cart.Header("about"))
			}
			return table.Flush()
		},
	}
}
