package cli

import (
	"github.com/spf13/cobra"

	"tty8/console/sandbox"
)

func newSandboxCommand() *cobra.Command {
	return &cobra.Command{
		Use:    sandbox.Command + " MACHINE",
		Short:  "Run carts for another tty8 process",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE:   func(_ *cobra.Command, args []string) error { return sandbox.Serve(args[0]) },
	}
}
