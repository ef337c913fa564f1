package cli

import (
	"errors"
	"os"

	xterm "golang.org/x/term"

	"tty8/carts"
	"tty8/carts/format"
)

// stdinName stands for standard input in place of a CART.
const stdinName = "-"

// readStdin reads a cart from a pipe. Keys still come: the terminal is opened apart from it.
func readStdin() (*carts.Cart, error) {
	if xterm.IsTerminal(int(os.Stdin.Fd())) {
		return nil, usageError{errors.New(`"-" reads a cart from standard input: pipe one in, or add < FILE`)}
	}
	return format.ReadFrom("stdin", os.Stdin)
}

// sourcePath returns a path to where a CART is read from, as standard input may be a file.
func sourcePath(name string) string {
	if name == stdinName {
		return "/dev/stdin"
	}
	return name
}
