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
//go:embed carts/*.go carts/chip/*.go carts/format/*.go carts/format/*/*.go carts/include/*.go carts/safefile/*.go
//go:embed carts/annotation/*.go carts/art/*.go carts/art/*/*.go
//go:embed lua/*.go lua/*/*.go
//go:embed console/*.go console/guard/*.go console/saves/*.go console/export/web/wasm/*.go
//go:embed console/gfx/*.go console/gfx/*/*.go console/synth/*.go console/synth/*/*.go
//go:embed console/machines/*.go console/machines/*/*.go console/machines/*/audio/*.go
var source embed.FS

func main() { os.Exit(cli.Main(source)) }
