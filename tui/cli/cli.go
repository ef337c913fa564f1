// Package cli is the command line: a file for each command.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/widget"
)

// Exit statuses.
const (
	exitFault = 1 // in a cart or a file
	exitUsage = 2
)

// A usageError is a mistake in the command line that only the command can see.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main runs the process's command line and returns its exit status.
func Main() int {
	tuneCollector()
	root := newRootCommand()
	parsed := false // cobra's own errors all come before this
	root.PersistentPreRun = func(*cobra.Command, []string) { parsed = true }
	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	report(os.Stderr, err)
	if signal, ok := errors.AsType[*term.SignalError](err); ok {
		return signal.ExitStatus()
	}
	if _, misused := errors.AsType[usageError](err); misused || !parsed {
		fmt.Fprintf(os.Stderr, "Run \"%s --help\" for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFault
}

// tuneCollector suits a process that runs one cart. go-lua allocates for every sum, so collect
// seldom, until the heap nears what a cart at its memory limit would need.
func tuneCollector() {
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(console.MemoryLimit * 5 / 2)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "tty8",
		Short: "A fantasy console that lives in the terminal",
		Long: `tty8 is a fantasy console that lives in the terminal.

Alone, it opens the lobby: the bundled games and the carts in this folder, to play or edit.
A CART is a file, or a name from "tty8 list".`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addLobby(root)
	root.AddCommand(newPlayCommand(), newEditCommand(), newNewCommand(), newRunCommand(), newCheckCommand(), newListCommand(), newDoctorCommand())
	root.AddCommand(newExportCommand(), newServeCommand(), newSandboxCommand())
	return root
}

// report prints an error, and the calls that led to it if it is a cart's.
func report(w io.Writer, err error) {
	fmt.Fprintln(w, widget.Printable(err.Error()))
	if fault, ok := errors.AsType[*console.Fault](err); ok {
		for _, call := range fault.Trace {
			fmt.Fprintf(w, "\t%s\n", widget.Printable(call))
		}
	}
}
