// Package machines lists the machines, and is the only package that knows them all.
package machines

import (
	"fmt"
	"strings"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/naucto"
	"tty8/console/machines/o8"
	"tty8/console/machines/pico8"
	"tty8/console/machines/tic80"
)

// Native returns the machine of a cart that asks for none, and whose code suggests none.
func Native() *console.Machine { return o8.Machine() }

// All returns every machine, the native one first.
func All() []*console.Machine {
	return []*console.Machine{Native(), o8.O16(), o8.O32(), pico8.Machine(), tic80.Machine(), naucto.Machine()}
}

// Names returns the name of every machine.
func Names() []string {
	var names []string
	for _, m := range All() {
		names = append(names, m.Name)
	}
	return names
}

// Named returns the machine with a name, in any letter case.
func Named(name string) (*console.Machine, error) {
	for _, m := range All() {
		if strings.EqualFold(m.Name, name) {
			return m, nil
		}
	}
	return nil, fmt.Errorf("there is no machine %q (tty8 has %s)", name, strings.Join(Names(), ", "))
}

// For returns the machine that a cart asks for, or else the one that its code is written for.
func For(cart *carts.Cart) (*console.Machine, error) {
	if cart.Machine == "" {
		return detect(cart), nil
	}
	m, err := Named(cart.Machine)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cart.Name, err)
	}
	return m, nil
}

// Flatten is [console.Flatten] for the machine that a cart is for.
func Flatten(cart *carts.Cart) error {
	m, err := For(cart)
	if err != nil {
		return err
	}
	return console.Flatten(m, cart)
}

// MissingHeader returns the line that must go above some code for it to be read as a machine's,
// or "" if it needs none.
func MissingHeader(code string, m *console.Machine) string {
	cart := &carts.Cart{Code: code}
	cart.Machine = cart.Header("machine")
	if read, err := For(cart); err == nil && read.Name == m.Name {
		return ""
	}
	return "-- machine: " + m.Name + "\n"
}
