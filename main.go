// Command tty8 is a fantasy console that lives in the terminal.
package main

import (
	"os"

	"tty8/tui/cli"
)

func main() { os.Exit(cli.Main()) }
