package cli

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tty8/carts/bundled"
	"tty8/console/machines"
)

func newListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the bundled games, demos and starters",
		Args:  checkArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			return errors.Join(listCarts(table, "game", bundled.Games()), listCarts(table, "demo", bundled.Demos()),
				listCarts(table, "starter", starterNames()), table.Flush())
		},
	}
}

func listCarts(table io.Writer, kind string, names []string) error {
	for _, name := range names {
		cart, err := bundled.Open(name)
		if err != nil {
			return err
		}
		machine, err := machines.For(cart)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", name, machine.Title, kind, cart.About())
	}
	return nil
}
