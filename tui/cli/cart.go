package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines"
)

// cartFlags are the flags of every command that runs a cart.
type cartFlags struct {
	machine string
	seed    int64
	dataDir string
}

func (f *cartFlags) register(cmd *cobra.Command) {
	f.registerMachine(cmd)
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "start the cart's random numbers from `N`")
	f.registerData(cmd)
}

func (f *cartFlags) registerData(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.dataDir, "data", "", "keep saved progress in `DIR`")
}

func (f *cartFlags) registerMachine(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.machine, "machine", "", "use the machine `NAME` ("+strings.Join(machines.Names(), ", ")+"), whatever the cart says")
}

func (f *cartFlags) checkMachine() error {
	if _, err := machines.Named(f.machine); err != nil && f.machine != "" {
		return usageError{err}
	}
	return nil
}

// load opens a cart and finds its machine.
func (f *cartFlags) load(name string) (*carts.Cart, *console.Machine, error) {
	if err := f.checkMachine(); err != nil {
		return nil, nil, err
	}
	cart, err := openCart(name)
	if err != nil {
		return nil, nil, err
	}
	cart.Machine = cmp.Or(f.machine, cart.Machine)
	machine, err := machines.For(cart)
	return cart, machine, err
}

// openCart prefers a file to the bundled cart of the same name.
func openCart(name string) (*carts.Cart, error) {
	if name == stdinName {
		return readStdin()
	}
	info, err := os.Stat(name)
	if slices.Contains(bundled.Names(), name) && (err != nil || info.IsDir()) {
		return bundled.Open(name)
	}
	if os.IsNotExist(err) && filepath.Ext(name) == "" {
		return nil, missingCart(name)
	}
	return format.Read(name)
}

func (f *cartFlags) seedOr(cmd *cobra.Command, fallback int64) int64 {
	if cmd.Flags().Changed("seed") {
		return f.seed
	}
	return fallback
}

func (f *cartFlags) dataDirOrDefault() string {
	return cmp.Or(f.dataDir, filepath.Join(xdg.DataHome, "tty8"))
}
