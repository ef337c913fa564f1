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

// readStdin reads a cart from a pipe. Keys still work, because the terminal is opened separately.
func readStdin() (*carts.Cart, error) {
	if xterm.IsTerminal(int(os.Stdin.Fd())) {
		return nil, usageError{errors.New(`"-" reads a cart from standard input: pipe one in, or add < FILE`)}
	}
	return format.ReadFrom("stdin", os.Stdin)
}

// sourcePath returns the path that a CART is read from. Standard input may be redirected from a file.
func sourcePath(name string) string {
	if name == stdinName {
		return "/dev/stdin"
	}
	return name
}
