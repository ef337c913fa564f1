// Command tty8 is a fantasy console that lives in the terminal.
package main

import (
	"embed"
	"os"

	"tty8/tui/cli"
)

// source is what the web player is built from. It is here because an embed cannot reach up.
//
//go:embed go.mod go.sum
//go:embed carts/*.go carts/*/*.go lua/*.go lua/*/*.go
//go:embed console/*.go console/*/*.go console/*/*/*.go
var source embed.FS

func main() { os.Exit(cli.Main(source)) }
